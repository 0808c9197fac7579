package escaque.output;

import escaque.console.Compression;
import escaque.console.Console;
import escaque.console.OutputFile;
import escaque.console.OutputGuard;
import escaque.run.Partitioned;
import escaque.run.Runner;
import escaque.spark.Engine;
import escaque.store.codec.ParquetOutput;
import escaque.store.fs.Folder;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.fs.FSError;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Writes a table as Parquet, in its own order. Tasks write it all, and it appears whole. */
public final class ParquetResult {
  private static final String EXTENSION = ".parquet";

  /** Where in the staging folder Spark's own writer works. */
  private static final String WRITTEN = "spark";

  private ParquetResult() {}

  /** Writes to a file, a folder of parts or standard output, and returns the number of rows. */
  public static long write(Dataset<Row> rows, String out, Console console) throws IOException {
    if (Compression.ofFile(Outputs.lastName(out)) != Compression.NONE) {
      throw new UserError(
          Phrase.of(
              "Parquet is compressed already, so {0} should end in .parquet",
              "Parquet ya va comprimido, así que {0} debe acabar en .parquet", out));
    }
    Runner spark = Engine.runnerFor(Long.MAX_VALUE);
    if (!Staging.isFolder(out)) {
      return Staging.throughFile(out, console, staging -> writeFile(rows, staging, spark));
    }
    try (Staging staging = Staging.forFolder(out)) {
      StagedFiles files = staging.reachedBy(spark).files();
      List<String> parts = writeParts(rows, files);
      long count = inTask(spark, parts, all -> countRows(all, files.folder()));
      for (int part = 0; part < parts.size(); part++) {
        files.moveToMember(parts.get(part), StagedFiles.partName(part, parts.size()) + EXTENSION);
      }
      staging.publishFolder();
      return count;
    }
  }

  private static long writeFile(Dataset<Row> rows, Staging staging, Runner spark)
      throws IOException {
    StagedFiles files = staging.reachedBy(spark).files();
    List<String> parts = writeParts(rows, files);
    long count = inTask(spark, parts, all -> countRows(all, files.folder()));
    staging.publishFile(
        parts.size() == 1 ? parts.get(0) : inTask(spark, parts, all -> join(all, files)));
    return count;
  }

  /** There is at least one part, since Spark writes the schema of a table with no rows. */
  private static List<String> writeParts(Dataset<Row> rows, StagedFiles files) throws IOException {
    // Spark's default is a legacy type that other readers take for bytes or cannot filter.
    rows.sparkSession().conf().set("spark.sql.parquet.outputTimestampType", "TIMESTAMP_MICROS");
    try {
      rows.write()
          .option("compression", "zstd")
          .parquet(new org.apache.hadoop.fs.Path(files.folder().uri(WRITTEN)).toString());
    } catch (Exception e) {
      // Scala throws checked exceptions undeclared.
      throwIfWritingFailed(e, files.output());
      throw e;
    }
    return files.folder().list(WRITTEN).stream()
        .filter(name -> name.startsWith("part-") && name.endsWith(EXTENSION))
        .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
        .map(name -> WRITTEN + '/' + name)
        .toList();
  }

  /** Hadoop wraps a failure to write a local file in an error of its own. */
  private static void throwIfWritingFailed(Throwable failure, String output) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof FSError && cause.getCause() instanceof IOException reason) {
        throw OutputGuard.cannotWrite(output, reason);
      }
    }
  }

  private static <R> R inTask(
      Runner spark, List<String> parts, Partitioned.Step<List<String>, R> work) {
    return spark.spread(List.of(parts)).map(work).collect().get(0);
  }

  private static long countRows(List<String> parts, Folder folder) throws IOException {
    long rows = 0;
    for (String part : parts) {
      try (ParquetFileReader reader = ParquetFileReader.open(folder.open(part))) {
        rows += reader.getRecordCount();
      }
    }
    return rows;
  }

  /** Copies the row groups as they are, without decoding them. */
  private static String join(List<String> parts, StagedFiles files) throws IOException {
    FileMetaData first;
    try (ParquetFileReader reader = ParquetFileReader.open(files.folder().open(parts.get(0)))) {
      first = reader.getFileMetaData();
    }
    String name = StagedFiles.newName();
    try (OutputFile file = files.create(name)) {
      ParquetFileWriter writer = ParquetOutput.start(file.stream(), first.getSchema());
      for (String part : parts) {
        writer.appendFile(files.folder().open(part));
      }
      writer.end(first.getKeyValueMetaData());
      file.commit();
    }
    return name;
  }
}
