package escaque.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.Compression;
import escaque.console.Console;
import escaque.console.OutputFile;
import escaque.output.Outputs;
import escaque.output.ParquetResult;
import escaque.output.StagedFiles;
import escaque.output.Staging;
import escaque.spark.Engine;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;

/**
 * Writes a table to standard output, a file or a folder of parts. Nothing appears until the whole
 * result is known, and only text for a single file or stream passes through the driver.
 */
public record ResultWriter(Console console, ResultFormat format, String out) {
  /**
   * Refuses an output that makes no sense, without starting Spark.
   *
   * @param format null for what the name says
   */
  public static ResultWriter of(Console console, @Nullable ResultFormat format, String out) {
    boolean isStream = OutputFile.isStream(out);
    if (!isStream) {
      Outputs.requireOutsideDatabases(out);
    }
    boolean isFolder = Staging.isFolder(out);
    ResultFormat named = ResultFormat.ofName(Outputs.lastName(out));
    if (format != null && named != null && format != named && named != ResultFormat.TABLE) {
      throw new UserError(
          Phrase.of(
              "--format is {0}, but the name {1} says {2}",
              "--format es {0}, pero el nombre {1} indica {2}", format.id(), out, named.id()));
    }
    ResultFormat chosen =
        format != null
            ? format
            : named != null
                ? named
                : isFolder ? ResultFormat.PARQUET : isStream ? ResultFormat.TABLE : null;
    if (chosen == null) {
      throw new UserError(
          Phrase.of(
              "the name {0} says no format; end it in .parquet, .csv or .jsonl, or give --format",
              "el nombre {0} no indica el formato; termínelo en .parquet, .csv o .jsonl, o use"
                  + " --format",
              out));
    } else if (isFolder && chosen == ResultFormat.TABLE) {
      throw new UserError(
          new Phrase(
              "a folder of parts takes csv, jsonl or parquet, not an aligned table",
              "una carpeta de partes admite csv, jsonl o parquet, no una tabla alineada"));
    }
    return new ResultWriter(console, chosen, out);
  }

  /** Whether one result can follow another. */
  public boolean takesSeveral() {
    return OutputFile.isStandardOutput(out) && format != ResultFormat.PARQUET;
  }

  /**
   * Returns the number of rows.
   *
   * @param games how many are read, for the progress bar
   */
  public long write(Dataset<Row> rows, long games) throws IOException {
    if (format == ResultFormat.PARQUET) {
      return ScanProgress.during(console, games, () -> ParquetResult.write(rows, out, console));
    } else if (Staging.isFolder(out)) {
      return ScanProgress.during(console, games, () -> writeParts(rows));
    }
    try (OutputFile file = Outputs.open(out, console, List.of()).compressed(format.extension())) {
      ResultLines lines =
          ScanProgress.during(console, games, () -> new ResultLines(format.lines(rows)));
      try (lines) {
        format.print(rows.schema().fields(), lines.pages(), file.stream());
      }
      file.commit();
      return lines.count();
    }
  }

  private long writeParts(Dataset<Row> rows) throws IOException {
    try (Staging staging = Staging.forFolder(out)) {
      StagedFiles files = staging.reachedBy(Engine.runnerFor(Long.MAX_VALUE)).files();
      JavaRDD<String> all = format.lines(rows);
      JavaRDD<String> lines =
          all.getNumPartitions() > 0 ? all : Engine.context().parallelize(List.of(), 1);
      int parts = lines.getNumPartitions();
      String header = format.header(rows.schema().fields());
      String extension = format.extension();
      String ending = extension + Compression.ofFile(Outputs.lastName(out)).ending();
      long count =
          lines
              .mapPartitionsWithIndex(
                  (part, some) -> {
                    String name = StagedFiles.partName(part, parts) + ending;
                    return List.of(writePart(files, name, extension, header, some)).iterator();
                  },
                  false)
              .reduce(Long::sum);
      staging.publishFolder();
      return count;
    }
  }

  private static long writePart(
      StagedFiles files, String name, String extension, String header, Iterator<String> lines)
      throws IOException {
    long count = 0;
    try (OutputFile file = files.createMember(name)) {
      try (Writer text =
          new BufferedWriter(
              new OutputStreamWriter(Compression.pack(name, extension, file.stream()), UTF_8))) {
        text.write(header);
        for (; lines.hasNext(); count++) {
          text.append(lines.next()).append('\n');
        }
      }
      file.commit();
    }
    return count;
  }
}
