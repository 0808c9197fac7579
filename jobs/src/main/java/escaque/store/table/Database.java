package escaque.store.table;

import escaque.input.IoErrors;
import escaque.store.fs.Folder;
import escaque.store.schema.Column;
import escaque.store.schema.SparkSchema;
import escaque.text.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.hadoop.ParquetInputFormat;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** A database as it stood when it was opened. */
public final class Database {
  private final Folder folder;
  private final List<Volume> volumes;

  Database(Folder folder, List<Volume> volumes) {
    this.folder = folder;
    this.volumes = List.copyOf(volumes);
  }

  static List<Volume> readVolumes(Folder folder, String path) throws IOException {
    List<Volume> volumes = new ArrayList<>();
    for (String file : folder.list(Format.GAMES)) {
      if (file.endsWith(".parquet") && !file.startsWith(".")) {
        volumes.add(Volume.read(folder, Format.GAMES + '/' + file, path));
      }
    }
    return volumes;
  }

  /**
   * Reads the list of sources; this does not start Spark.
   *
   * @throws UserError if there is no database there that this version can read
   */
  public static Database open(String path) {
    try {
      Folder folder = Folder.at(path);
      if (!Format.isDatabase(folder, path)) {
        throw new UserError("there is no database in " + path + "; `escaque import` makes one");
      }
      return new Database(folder, readVolumes(folder, path));
    } catch (IOException e) {
      throw new UserError("cannot read the database " + path + ": " + IoErrors.reason(e), e);
    }
  }

  /** Whether a local folder is, or is within, one in which other programs expect only Parquet. */
  public static boolean isAmongVolumes(java.nio.file.Path folder) throws IOException {
    for (var at = folder.toRealPath(); at != null; at = at.getParent()) {
      if (at.endsWith(Format.GAMES) && Files.exists(at.resolveSibling(Format.MARKER))) {
        return true;
      }
    }
    return false;
  }

  public Folder folder() {
    return folder;
  }

  public List<Volume> volumes() {
    return volumes;
  }

  /** In the order of import. */
  public List<Source> sources() {
    return volumes.stream()
        .flatMap(volume -> volume.sources().stream())
        .sorted(Comparator.comparingInt(Source::id))
        .toList();
  }

  /** The Parquet files, as Hadoop spells their paths. */
  public List<String> files() {
    return volumes.stream().map(volume -> new Path(folder.uri(volume.name())).toString()).toList();
  }

  /** A row for each game, with every {@link Column}. */
  public Dataset<Row> games(SparkSession session) {
    return session
        .read()
        .schema(SparkSchema.of(Column.ALL))
        // Without this, Spark takes brackets and stars in the folder's name for a pattern.
        .option("__globPaths__", "false")
        .option("datetimeRebaseMode", "CORRECTED")
        .option(ParquetInputFormat.PAGE_VERIFY_CHECKSUM_ENABLED, "true")
        .parquet(files().toArray(new String[0]));
  }
}
