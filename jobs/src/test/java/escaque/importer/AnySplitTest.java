package escaque.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import escaque.store.Duck;
import escaque.store.table.Database;
import escaque.testing.TestFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.io.file.PathUtils;

class AnySplitTest {
  @Property(tries = 5, seed = "64", shrinking = ShrinkingMode.OFF)
  void rowsAndIdentityAreTheSameForAnySplitSizeAndPacking(
      @ForAll long seed, @ForAll @IntRange(min = 600, max = 9000) int splitBytes)
      throws IOException {
    byte[] text = someCases(new Random(seed));
    Path folder = Files.createTempDirectory("escaque-splits");
    try {
      Path whole = importAs(folder, "whole.pgn", text, Integer.MAX_VALUE);
      List<String> rows = Duck.rows(whole);
      assertThat(rows).hasSizeGreaterThan(40);
      for (Path cut :
          List.of(
              importAs(folder, "plain.pgn", text, splitBytes),
              importAs(folder, "framed.zst", pzstd(text, splitBytes), splitBytes),
              importAs(folder, "one.gz", gzip(text), splitBytes))) {
        assertThat(Duck.rows(cut)).as(cut.toString()).isEqualTo(rows);
        assertThat(Database.open(cut.toString()).sources())
            .usingRecursiveFieldByFieldElementComparatorIgnoringFields("name")
            .isEqualTo(Database.open(whole.toString()).sources());
      }
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  private static Path importAs(Path folder, String name, byte[] bytes, int splitBytes)
      throws IOException {
    Path db = folder.resolve(name + ".db");
    ImportSizes sizes = new ImportSizes(splitBytes, 30_000, Long.MAX_VALUE);
    NumberedGames.importWith(sizes, db, Files.write(folder.resolve(name), bytes));
    return db;
  }

  /** Conformance cases, good and bad, joined as {@code cat} would join them. */
  private static byte[] someCases(Random random) throws IOException {
    List<Path> cases;
    try (Stream<Path> files = Files.list(TestFiles.conformanceCase(""))) {
      cases = new ArrayList<>(files.filter(AnySplitTest::canBeJoined).sorted().toList());
    }
    Collections.shuffle(cases, random);
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    text.write(NumberedGames.of("First", 3).getBytes(UTF_8));
    for (Path file : cases.subList(0, 25)) {
      Files.copy(file, text);
    }
    return text.toByteArray();
  }

  private static boolean canBeJoined(Path file) {
    String name = file.getFileName().toString();
    return name.endsWith(".pgn") && !name.startsWith("utf16");
  }

  private static byte[] pzstd(byte[] text, int frameBytes) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (int at = 0; at < text.length; at += frameBytes) {
      int end = Math.min(text.length, at + frameBytes);
      byte[] frame = Zstd.compress(Arrays.copyOfRange(text, at, end));
      ByteBuffer header = ByteBuffer.allocate(12).order(ByteOrder.LITTLE_ENDIAN);
      out.write(header.putInt(0x184d2a50).putInt(4).putInt(frame.length).array());
      out.write(frame);
    }
    return out.toByteArray();
  }

  static byte[] gzip(byte[] text) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(text);
    }
    return packed.toByteArray();
  }
}
