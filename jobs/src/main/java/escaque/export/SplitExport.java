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
   * @param clash equal for keys whose files would have the same name
   * @param place the number of the task
   */
  @SuppressWarnings("ArrayRecordComponent") // Pieces are never compared as wholes.
  private record Piece(
      String clash,
      String key,
      long place,
      byte[] text,
      GameSeparator.Edges edges,
      ExportCounts counts)
      implements Serializable {}

  private record Group(Utf8Buffer text, GameSeparator separator) {}

  private static final Comparator<Piece> ORDER =
      Comparator.comparing(Piece::clash).thenComparing(Piece::key).thenComparingLong(Piece::place);

  private SplitExport() {}

  static ExportCounts write(
      Export.Job job, SplitBy by, Events events, FilePacking packing, Staging staging) {
    StagedFiles files = staging.files();
    Runner.Meter meter = job.meter();
    String heading = job.style().heading();
    int partitions =
        Math.min(job.tasks().size(), MOST_PARTITIONS_PER_CORE * job.runner().parallelism());
    try (Partitioned<Piece> sorted =
        job.runner()
            .spread(job.tasks())
            .flatMap(task -> pieces(task, by, events, meter).iterator())
            .shuffleSorted(
                partitions,
                piece -> Math.floorMod(piece.clash().hashCode(), partitions),
                (one, other) -> ORDER.compare(one, other))) {
      ExportCounts counts =
          sorted
              .mapPartitions(
                  pieces -> List.of(writeAll(pieces, heading, packing, files)).iterator())
              .reduce(ExportCounts::plus);
      staging.publishFolder();
      return counts;
    }
  }

  private static List<Piece> pieces(
      ExportTask task, SplitBy by, Events events, LongConsumer progress) throws IOException {
    Grouping grouping = new Grouping(task, by, events);
    ExportCounts counts = task.write(grouping.game, grouping, progress);
    List<Piece> pieces = new ArrayList<>();
    pieces.add(
        new Piece("", "", task.number(), new byte[0], new GameSeparator().takeEdges(), counts));
    grouping.groups.forEach(
        (key, group) ->
            pieces.add(
                new Piece(
                    SafeNames.folded(SafeNames.of(key)),
                    key,
                    task.number(),
                    group.text().toByteArray(),
                    group.separator().takeEdges(),
                    ExportCounts.NONE)));
    return pieces;
  }

  private static ExportCounts writeAll(
      Iterator<Piece> sorted, String heading, FilePacking packing, StagedFiles files)
      throws IOException {
    ExportCounts counts = ExportCounts.NONE;
    int namesakes = 0;
    Piece piece = next(sorted);
    for (; piece != null && piece.clash().isEmpty(); piece = next(sorted)) {
      counts = counts.plus(piece.counts());
    }
    while (piece != null) {
      Piece first = piece;
      String stem = SafeNames.of(first.key()) + (++namesakes > 1 ? "~" + namesakes : "");
      FilePacking member = packing.ofMember(stem);
      try (OutputFile file = files.createMember(member.name())) {
        try (OutputStream out = member.whole(file.stream())) {
          out.write(heading.getBytes(UTF_8));
          GameSeparator separator = new GameSeparator();
          for (; piece != null && piece.key().equals(first.key()); piece = next(sorted)) {
            if (separator.needsTagBefore(piece.edges())) {
              out.write(GameSeparator.TAG.getBytes(UTF_8));
            }
            out.write(piece.text());
          }
        }
        file.commit();
      }
      namesakes = (piece != null && piece.clash().equals(first.clash())) ? namesakes : 0;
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

  private static @Nullable Piece next(Iterator<Piece> pieces) {
    return pieces.hasNext() ? pieces.next() : null;
  }
}
