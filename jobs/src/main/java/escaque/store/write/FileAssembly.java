package escaque.store.write;

import escaque.console.Console;
import escaque.console.Progress;
import escaque.run.Planner;
import escaque.run.Runner;
import escaque.spark.Engine;
import escaque.store.rows.GameFileWriter;
import escaque.store.rows.RowGroup;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.table.DataFile;
import escaque.store.table.Layout;
import escaque.store.table.StagingArea;
import escaque.text.Phrase;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The job whose tasks write the final files of games. Row groups are copied as bytes; only those
 * that lose rows, and the numbers that shift, are decoded.
 *
 * @param fileBytes the most for one file, unless a single row group has more
 */
public record FileAssembly(StagingArea staging, long fileBytes) implements Serializable {
  public static final long USUAL_FILE_BYTES = 512L << 20;

  /** Files are made smaller than the most, to give every core one, but not smaller than this. */
  private static final long LEAST_FILE_BYTES = 64L << 20;

  /** Says which rows of a slice to leave out. */
  public interface Omission extends Serializable {
    /** The test of each row, for a slice that will be shifted so. */
    Predicate<Rows> in(Slice slice, GameFileWriter.Shift shift) throws IOException;
  }

  /**
   * A row group on its way into a file.
   *
   * @param omission null to copy it whole
   * @param joinsNext whether its rows may share a row group with the next one's
   */
  public record Transfer(
      Slice slice, GameFileWriter.Shift shift, @Nullable Omission omission, boolean joinsNext)
      implements Serializable {
    public static Transfer whole(Slice slice) {
      return new Transfer(slice, GameFileWriter.Shift.NONE, null, false);
    }
  }

  /**
   * A file, and the rows that were left out of it.
   *
   * @param omitted their count by status, for each source
   */
  public record Result(DataFile file, Map<Integer, StatusCounts> omitted) implements Serializable {}

  private record FilePlan(String name, List<Transfer> transfers) implements Serializable {}

  /** Writes the transfers, which are in order of id, into files whose names start with a prefix. */
  public List<Result> write(String prefix, List<Transfer> transfers, Console console) {
    long bytes = transfers.stream().mapToLong(transfer -> transfer.slice().bytes()).sum();
    Runner runner = Engine.runnerFor(bytes);
    long rounds = bytes / runner.parallelism() / fileBytes + 1;
    long even = Math.max(LEAST_FILE_BYTES, bytes / (rounds * runner.parallelism()));
    List<FilePlan> plans = new ArrayList<>();
    // With a little slack, no file is left with the crumbs of the others.
    for (List<Transfer> own :
        Planner.pack(
            transfers,
            transfer -> transfer.slice().bytes(),
            Math.min(fileBytes, even + even / 8))) {
      plans.add(
          new FilePlan(
              String.format(Locale.ROOT, "%s%04d.parquet", prefix, plans.size() + 1), own));
    }
    try (Progress progress = Progress.ofBytes(console, new Phrase("Storing", "Guardando"), bytes)) {
      return runner.map(plans, this::write, progress);
    }
  }

  /** The files that have any row. */
  public static List<DataFile> files(List<Result> results) {
    return results.stream().map(Result::file).filter(file -> !file.rowGroups().isEmpty()).toList();
  }

  private Result write(FilePlan plan, LongConsumer progress) throws IOException {
    Map<Integer, StatusCounts> omitted = new HashMap<>();
    StagingArea.Written<List<RowGroup>> written =
        staging.writeWithResult(
            Layout.GAMES,
            plan.name(),
            out -> {
              try (GameFileWriter file = new GameFileWriter(out)) {
                for (Transfer transfer : plan.transfers()) {
                  copy(transfer, file, omitted);
                  progress.accept(transfer.slice().bytes());
                }
                return file.finish();
              }
            });
    return new Result(new DataFile(written.file(), written.result()), omitted);
  }

  private static void copy(
      Transfer transfer, GameFileWriter file, Map<Integer, StatusCounts> omitted)
      throws IOException {
    Slice slice = transfer.slice();
    Omission omission = transfer.omission();
    if (omission == null && !transfer.joinsNext()) {
      file.copyRowGroup(slice, transfer.shift());
      return;
    }
    Predicate<Rows> isOmitted =
        omission == null ? rows -> false : omission.in(slice, transfer.shift());
    file.copyRows(
        slice,
        transfer.shift(),
        rows -> {
          boolean isLeftOut = isOmitted.test(rows);
          if (isLeftOut) {
            omitted.computeIfAbsent(rows.sourceId(), id -> new StatusCounts()).add(rows.status());
          }
          return !isLeftOut;
        });
    if (transfer.joinsNext()) {
      file.endRowGroupIfFull();
    } else {
      file.endRowGroup(slice.group().duplicates());
    }
  }
}
