package escaque.report;

import escaque.console.Progress;
import escaque.report.explorer.Candidates;
import escaque.report.explorer.Explorer;
import escaque.report.explorer.PositionCounts;
import escaque.report.explorer.Sample;
import escaque.report.explorer.Walk;
import escaque.report.figures.Section;
import escaque.report.tally.Trap;
import escaque.select.Portion;
import escaque.select.Selection;
import escaque.spark.Engine;
import escaque.store.rows.Rows;
import java.io.IOException;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/**
 * The jobs of a report. The traps and beginnings that the scan yields stay on the executors' disks
 * for later jobs, and only summaries of bounded size reach the driver.
 */
final class Aggregation implements AutoCloseable {
  /** With more tasks than this, summaries are merged on the executors first. */
  private static final int MERGED_ON_DRIVER = 32;

  private final EnumSet<Section> sections;
  private final List<Portion> portions;
  private final JavaRDD<Scan.Yield> yields;

  Aggregation(Selection selection, Set<Section> chosen, Map<Integer, String> namingBySource) {
    EnumSet<Section> wanted = EnumSet.copyOf(chosen);
    HashMap<Integer, String> namings = new HashMap<>(namingBySource);
    sections = wanted;
    portions = selection.wholePortions();
    JavaRDD<Portion> shared =
        Engine.context().parallelize(portions, Math.max(1, Portion.tasksFor(portions)));
    Sample sample = wanted.contains(Section.OPENINGS) ? sample(shared) : Sample.among(0);
    yields =
        shared
            .mapPartitions(some -> new Scan(some, wanted, namings, sample))
            .persist(StorageLevel.DISK_ONLY());
  }

  /** How many rows the scan reads. */
  long games() {
    return portions.stream().mapToLong(Portion::games).sum();
  }

  /** Runs the scan. */
  Scan.Counters counters(Progress progress) {
    if (portions.isEmpty()) {
      return new Scan.Counters(sections);
    }
    TaskProgress watcher = new TaskProgress(progress, games(), yields.getNumPartitions());
    try (watcher) {
      return merged(
          yields.flatMap(one -> Stream.ofNullable(one.counters()).iterator()).map(Sealed::open),
          Scan.Counters::merge);
    }
  }

  Explorer explorer(Scan.Counters counters) {
    Candidates candidates = new Candidates(counters.sampled());
    return new Explorer(
        candidates,
        merged(
            yields
                .map(Scan.Yield::beginnings)
                .mapPartitions(blocks -> List.of(Walk.count(blocks, candidates)).iterator()),
            PositionCounts::merge));
  }

  List<Trap> traps() {
    return yields
        .flatMap(one -> one.traps().open().iterator())
        .mapToPair(trap -> new Tuple2<>(trap.moves(), trap))
        .reduceByKey(Trap::merge, yields.getNumPartitions())
        .flatMap(line -> line._2().summary().iterator())
        .takeOrdered(Trap.SHOWN);
  }

  @Override
  public void close() {
    yields.unpersist(false);
  }

  private Sample sample(JavaRDD<Portion> shared) {
    return Sample.among(
        games() <= Sample.GAMES ? games() : shared.map(Aggregation::counted).reduce(Long::sum));
  }

  private static long counted(Portion portion) throws IOException {
    long counted = 0;
    try (Rows rows = portion.slice().open()) {
      while (rows.next()) {
        counted += portion.counts(rows) ? 1 : 0;
      }
    }
    return counted;
  }

  private static <T> T merged(JavaRDD<T> parts, Function2<T, T, T> merge) {
    return parts.getNumPartitions() > MERGED_ON_DRIVER
        ? parts.treeReduce(merge)
        : parts.reduce(merge);
  }
}
