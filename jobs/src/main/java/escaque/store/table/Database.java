package escaque.store.table;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import escaque.input.IoErrors;
import escaque.store.fs.Folder;
import escaque.store.rows.DatabaseFile;
import escaque.store.rows.FileSource;
import escaque.store.rows.RowGroup;
import escaque.store.rows.Slice;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One state of a database: what the manifest listed when it was read, and what of that is there.
 */
public final class Database {
  private final String path;
  private final Manifest manifest;
  private final VersionFiles files;
  private final SourceLists sources;
  private final FileCheck check;

  Database(
      String path, Manifest manifest, VersionFiles files, SourceLists sources, FileCheck check) {
    this.path = path;
    this.manifest = manifest;
    this.files = files;
    this.sources = sources;
    this.check = check;
  }

  /**
   * Reads the manifest, of whatever version; this starts no job and changes nothing.
   *
   * @throws UserError if there is no database there that this Escaque can read
   */
  public static Database open(String path) {
    try {
      Folder folder = Folder.at(path);
      if (!Layout.isDatabase(folder, path)) {
        throw new UserError(
            Phrase.of(
                "there is no database in {0}; `escaque import` makes one",
                "no hay ninguna base de datos en {0}; se crea con `escaque import`", path));
      }
      return read(folder, path);
    } catch (IOException e) {
      throw new UserError(
          Phrase.of(
              "cannot read the database {0}: {1}",
              "no se puede leer la base de datos {0}: {1}", path, IoErrors.cause(e)),
          e);
    }
  }

  static Database read(Folder folder, String path) throws IOException {
    while (true) {
      Database database = parse(folder, path, Manifest.readJson(folder));
      // Files may be missing only because a writer has just committed; if so, read again.
      if (database.check.isClean() || !database.files.hasChanged()) {
        return database;
      }
    }
  }

  private static Database parse(Folder folder, String path, JsonNode json) throws IOException {
    int format = json.path("format").asInt();
    if (format > Versions.FORMAT) {
      throw new UserError(
          Phrase.of(
              "{0} has the newer format {1}, and this Escaque reads only format {2}",
              "{0} tiene el formato {1}, más reciente, y este Escaque solo lee el formato {2}",
              path,
              format,
              Versions.FORMAT));
    } else if (json.path("analysis").asInt() > Versions.ANALYSIS
        || json.path("duplicate_rule").asInt() > Versions.DUPLICATE_RULE) {
      // Its rows may name mates or problems that this version does not know.
      throw new UserError(
          Phrase.of(
              "{0} was written by a newer Escaque; use that one",
              "{0} es de un Escaque más reciente; use esa versión", path));
    } else if (format == FormatOne.VERSION) {
      return FormatOne.read(folder, path);
    } else if (format < 1 && !folder.list("").contains(Layout.METADATA)) {
      throw Layout.notADatabase(path);
    }
    try {
      Manifest manifest = Json.MAPPER.treeToValue(json, Manifest.class);
      if (manifest == null) {
        throw new IOException(Manifest.NAME + " is damaged");
      }
      Manifest.Pending pending = manifest.pending();
      VersionFiles files =
          new VersionFiles(folder, manifest.version(), pending == null ? null : pending.staging());
      return new Database(path, manifest, files, new SourceLists(), FileCheck.of(folder, manifest));
    } catch (JacksonException e) {
      throw new IOException(Manifest.NAME + " is damaged", e);
    }
  }

  /** As the user gave it. */
  public String path() {
    return path;
  }

  public Folder folder() {
    return files.folder();
  }

  /** Rises with each commit. */
  public long version() {
    return manifest.version();
  }

  public FileSource files() {
    return files;
  }

  /** Whether the rows were made by an older format or analysis. */
  public boolean hasOutdatedRows() {
    return manifest.format() < Versions.FORMAT || manifest.analysis() < Versions.ANALYSIS;
  }

  /** Whether the last commit's files have yet to be moved into place, or deleted. */
  public boolean hasPendingFiles() {
    return manifest.pending() != null;
  }

  /** Format 1 has none for whole files. */
  public boolean hasChecksums() {
    return manifest.format() > FormatOne.VERSION;
  }

  /** Whether copies were found by an older rule, or a file that lists them is missing or cut. */
  public boolean hasOutdatedDuplicates() {
    return manifest.duplicateRule() < Versions.DUPLICATE_RULE
        || manifest.duplicateFiles().anyMatch(check::isHarmed);
  }

  /** In the order of import. They are read when first asked for. */
  public List<Source> sources() {
    return sources.all(manifest.sources(), files);
  }

  /** For each source that is no longer shown, the id of its corrected version. */
  public Map<Integer, Integer> superseded() {
    return Collections.unmodifiableMap(manifest.superseded());
  }

  /** The ids of those sources. */
  public BitSet supersededIds() {
    BitSet ids = new BitSet();
    manifest.superseded().keySet().forEach(ids::set);
    return ids;
  }

  /** A slice for each row group, in input order, but for those of harmed files. */
  public List<Slice> slices() {
    return dataFiles().stream()
        .filter(file -> !isHarmed(file))
        .flatMap(file -> file.slices(files).stream())
        .sorted(Comparator.comparingLong(Slice::firstId))
        .toList();
  }

  /** The slices that have rows of any of these sources. */
  public List<Slice> slicesOf(BitSet sourceIds) {
    return slices().stream().filter(slice -> slice.group().hasAnyOf(sourceIds)).toList();
  }

  public List<DataFile> dataFiles() {
    return manifest.games();
  }

  public List<IndexFile> index() {
    return manifest.index();
  }

  public List<DatabaseFile> sourceListFiles() {
    return manifest.sources().stream().map(Manifest.SourceList::file).toList();
  }

  public List<DatabaseFile> duplicateFiles() {
    return manifest.duplicateFiles().toList();
  }

  /** Whether a file is missing, or has another length than it was written with. */
  public boolean isHarmed(DataFile file) {
    return file.lost() || check.isHarmed(file.file());
  }

  /** The sources that have rows in harmed files. */
  public List<Source> harmedSources() {
    return sourcesIn(
        dataFiles().stream()
            .filter(this::isHarmed)
            .flatMap(file -> file.rowGroups().stream())
            .toList());
  }

  public List<Source> sourcesIn(List<RowGroup> groups) {
    BitSet ids = new BitSet();
    groups.forEach(group -> ids.set(group.firstSource(), group.lastSource() + 1));
    return ids.isEmpty()
        ? List.of()
        : sources().stream().filter(source -> ids.get(source.id())).toList();
  }

  /** Parquet files among the games that do not belong. Escaque neither reads nor deletes them. */
  public List<String> strayFiles() {
    return check.strays();
  }

  Manifest manifest() {
    return manifest;
  }

  /** Another state, whose new files wait below a staging folder or are in place. */
  Database with(Manifest next, @Nullable String staging) {
    return new Database(
        path, next, new VersionFiles(folder(), next.version(), staging), sources, check);
  }

  SourceLists sourceLists() {
    return sources;
  }
}
