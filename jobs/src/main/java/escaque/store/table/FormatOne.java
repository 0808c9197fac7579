package escaque.store.table;

import com.fasterxml.jackson.core.JacksonException;
import escaque.store.codec.ParquetFooter;
import escaque.store.fs.Folder;
import escaque.store.rows.Bounds;
import escaque.store.rows.DatabaseFile;
import escaque.store.rows.RowGroup;
import escaque.store.schema.GameIds;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.parquet.io.SeekableInputStream;

/**
 * Reads a database of format 1, so that it can be upgraded. It has no manifest: each of its files
 * lists its own sources in its footer.
 */
final class FormatOne {
  static final int VERSION = 1;

  private static final Pattern OWN_NAME = Pattern.compile(Layout.GAMES + "/\\d{6,}\\.parquet");
  private static final String SOURCES = "escaque.sources";

  private final List<DataFile> games = new ArrayList<>();
  private final List<Manifest.SourceList> lists = new ArrayList<>();
  private final SourceLists sources = new SourceLists();
  private final BitSet ids = new BitSet();

  private FormatOne() {}

  /**
   * A file that is cut, is a copy or is another database's counts as a stray, and is left alone.
   */
  static Database read(Folder folder, String path) throws IOException {
    FormatOne found = new FormatOne();
    for (Map.Entry<String, Long> file : folder.sizes(Layout.GAMES).entrySet()) {
      if (OWN_NAME.matcher(file.getKey()).matches()) {
        try (SeekableInputStream in = folder.open(file.getKey()).newStream()) {
          found.add(new DatabaseFile(file.getKey(), file.getValue(), 0), in);
        }
      }
    }
    Manifest manifest =
        new Manifest(
            VERSION,
            0,
            0,
            0,
            Math.max(0, found.ids.length() - 1),
            found.games,
            found.lists,
            List.of(),
            Map.of(),
            null);
    return new Database(
        path,
        manifest,
        new VersionFiles(folder, 0, null),
        found.sources,
        FileCheck.of(folder, manifest));
  }

  private void add(DatabaseFile file, SeekableInputStream in) throws IOException {
    ParquetFooter footer;
    List<Source> own;
    try {
      footer = ParquetFooter.read(in, file.bytes());
      own =
          List.of(
              Json.MAPPER.readValue(
                  Objects.requireNonNullElse(footer.label(SOURCES), "[]"), Source[].class));
    } catch (ParquetFooter.Malformed | JacksonException e) {
      return;
    }
    if (own.isEmpty() || own.stream().anyMatch(source -> ids.get(source.id()))) {
      return;
    }
    own.forEach(source -> ids.set(source.id()));
    Manifest.SourceList list = sources.put(file, own);
    lists.add(list);
    // Only the sources of the whole file are known, and an upgrade needs no more.
    long firstId = GameIds.of(list.firstId(), 0);
    long lastId = GameIds.of(list.lastId() + 1, 0) - 1;
    Bounds none = Bounds.NONE;
    games.add(
        new DataFile(
            file,
            IntStream.range(0, footer.rowGroups())
                .mapToObj(
                    at ->
                        new RowGroup(
                            footer.rows(at),
                            footer.bytes(at),
                            firstId,
                            lastId,
                            none,
                            none,
                            none,
                            none,
                            null))
                .toList()));
  }
}
