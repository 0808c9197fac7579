package escaque.report;

import escaque.console.Progress;
import escaque.report.explorer.Candidates;
import escaque.report.explorer.Explorer;
import escaque.report.explorer.FirstMoves;
import escaque.report.explorer.PositionCounts;
import escaque.report.figures.Section;
import escaque.report.tally.Tallies;
import escaque.report.tally.Trap;
import escaque.select.Portion;
import escaque.select.Selection;
import escaque.spark.Engine;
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
 * The jobs of a report. The database is scanned once; what the scan yields stays on the executors'
 * disks for the later jobs, and only summaries of bounded size reach the driver.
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
    portions = selection.portions();
    yields =
        Engine.context()
            .parallelize(portions, Math.max(1, Portion.tasksFor(portions)))
            .mapPartitions(some -> new Scan(some, wanted, namings))
            .persist(StorageLevel.DISK_ONLY());
  }

  /** How many rows the scan reads. */
  long games() {
    return portions.stream().mapToLong(Portion::games).sum();
  }

  /** Runs the scan. */
  Tallies tallies(Progress progress) {
    if (portions.isEmpty()) {
      return new Tallies(sections);
    }
    TaskProgress watcher = new TaskProgress(progress, games(), yields.getNumPartitions());
    try (watcher) {
      return merged(
          yields.flatMap(one -> Stream.ofNullable(one.tallies()).iterator()).map(Sealed::open),
          Tallies::merge);
    }
  }

  Explorer explorer(long counted) {
    double part = (double) Candidates.SAMPLE / Math.max(1, counted);
    JavaRDD<FirstMoves> games = yields.map(Scan.Yield::firstMoves);
    Candidates candidates = new Candidates(games.map(some -> some.sample(part)).collect());
    JavaRDD<PositionCounts> counts =
        games.mapPartitions(
            blocks -> {
              PositionCounts sum = new PositionCounts();
              blocks.forEachRemaining(block -> sum.add(block, candidates));
              return List.of(sum).iterator();
            });
    return new Explorer(candidates, merged(counts, PositionCounts::merge));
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

  private static <T> T merged(JavaRDD<T> parts, Function2<T, T, T> merge) {
    return parts.getNumPartitions() > MERGED_ON_DRIVER
        ? parts.treeReduce(merge)
        : parts.reduce(merge);
  }
}
