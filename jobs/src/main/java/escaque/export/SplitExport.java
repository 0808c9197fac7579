package escaque.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.OutputFile;
import escaque.names.Events;
import escaque.output.StagedFiles;
import escaque.output.Staging;
import escaque.run.Partitioned;
import escaque.run.Runner;
import escaque.store.rows.Rows;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes a file for each event, player, year or opening. A sorted shuffle brings the text of each
 * file to one task, which has only one file open at a time however many there are.
 */
final class SplitExport {
  private static final int MOST_PARTITIONS_PER_CORE = 16;

  /**
   * The games of one task that belong in one file; or, with no text, the counts of that task.
   *
   * @param caselessName equal for keys whose files would have the same name
   * @param task the number of the task
   */
  @SuppressWarnings("ArrayRecordComponent") // These records are never compared as wholes.
  private record TaskGames(
      String caselessName,
      String key,
      long task,
      byte[] text,
      GameSeparator.Edges edges,
      ExportCounts counts)
      implements Serializable {}

  private record Group(Utf8Buffer text, GameSeparator separator) {}

  private static final Comparator<TaskGames> ORDER =
      Comparator.comparing(TaskGames::caselessName)
          .thenComparing(TaskGames::key)
          .thenComparingLong(TaskGames::task);

  private SplitExport() {}

  static ExportCounts write(
      Export.Job job, SplitBy by, Events events, FilePacking packing, Staging staging) {
    StagedFiles files = staging.files();
    Runner.Meter meter = job.meter();
    String heading = job.style().heading();
    int partitions =
        Math.min(job.tasks().size(), MOST_PARTITIONS_PER_CORE * job.runner().parallelism());
    try (Partitioned<TaskGames> sorted =
        job.runner()
            .spread(job.tasks())
            .flatMap(task -> groupByKey(task, by, events, meter).iterator())
            .shuffleSorted(
                partitions,
                games -> Math.floorMod(games.caselessName().hashCode(), partitions),
                (one, other) -> ORDER.compare(one, other))) {
      ExportCounts counts =
          sorted
              .mapPartitions(all -> List.of(writeAll(all, heading, packing, files)).iterator())
              .reduce(ExportCounts::plus);
      staging.publishFolder();
      return counts;
    }
  }

  private static List<TaskGames> groupByKey(
      ExportTask task, SplitBy by, Events events, LongConsumer progress) throws IOException {
    Grouping grouping = new Grouping(task, by, events);
    ExportCounts counts = task.write(grouping.game, grouping, progress);
    List<TaskGames> all = new ArrayList<>();
    all.add(
        new TaskGames("", "", task.number(), new byte[0], new GameSeparator().takeEdges(), counts));
    grouping.groups.forEach(
        (key, group) ->
            all.add(
                new TaskGames(
                    SafeNames.caseless(SafeNames.of(key)),
                    key,
                    task.number(),
                    group.text().toByteArray(),
                    group.separator().takeEdges(),
                    ExportCounts.NONE)));
    return all;
  }

  private static ExportCounts writeAll(
      Iterator<TaskGames> sorted, String heading, FilePacking packing, StagedFiles files)
      throws IOException {
    ExportCounts counts = ExportCounts.NONE;
    int namesakes = 0;
    TaskGames games = next(sorted);
    for (; games != null && games.caselessName().isEmpty(); games = next(sorted)) {
      counts = counts.plus(games.counts());
    }
    while (games != null) {
      TaskGames first = games;
      String stem = SafeNames.of(first.key()) + (++namesakes > 1 ? "~" + namesakes : "");
      FilePacking member = packing.ofMember(stem);
      try (OutputFile file = files.createMember(member.name())) {
        try (OutputStream out = member.whole(file.stream())) {
          out.write(heading.getBytes(UTF_8));
          GameSeparator separator = new GameSeparator();
          for (; games != null && games.key().equals(first.key()); games = next(sorted)) {
            if (separator.needsTagBefore(games.edges())) {
              out.write(GameSeparator.TAG.getBytes(UTF_8));
            }
            out.write(games.text());
          }
        }
        file.commit();
      }
      namesakes =
          (games != null && games.caselessName().equals(first.caselessName())) ? namesakes : 0;
    }
    return counts;
  }

  /** Copies each game to the groups that it belongs in. */
  private static final class Grouping implements ExportTask.Listener {
    final Map<String, Group> groups = new HashMap<>();
    final Utf8Buffer game = new Utf8Buffer();

    private final ExportTask task;
    private final SplitBy by;
    private final Events events;
    private Supplier<Set<String>> keys = Set::of;

    Grouping(ExportTask task, SplitBy by, Events events) {
      this.task = task;
      this.by = by;
      this.events = events;
    }

    @Override
    public void startSlice(Rows rows) {
      keys = by.keys(rows, task.people().get(), events);
    }

    @Override
    public void gameWritten(Rows rows, int start) {
      for (String key : keys.get()) {
        Group group =
            groups.computeIfAbsent(key, absent -> new Group(new Utf8Buffer(), new GameSeparator()));
        int end = group.text().length();
        group.text().append(game.array(), 0, game.length());
        task.keepApart(group.separator(), group.text(), end, rows);
      }
      game.clear();
    }
  }

  private static @Nullable TaskGames next(Iterator<TaskGames> all) {
    return all.hasNext() ? all.next() : null;
  }
}
