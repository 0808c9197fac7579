package escaque.export;

import escaque.console.Console;
import escaque.console.Progress;
import escaque.export.Batch.Block;
import escaque.pgn.ReadOptions;
import escaque.select.Portion;
import escaque.select.Selection;
import escaque.spark.Engine;
import escaque.spark.OrderedJob;
import escaque.store.table.Database;
import escaque.store.table.Source;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes a selection of games in input order. */
public final class Export {
  /** The stored bytes of the games of one task, unless a single slice has more. */
  private static final long BATCH_BYTES = 8 << 20;

  /** The driver's heap that each task under way may need for its block. */
  private static final long HEAP_PER_BLOCK = 256 << 20;

  private static final int BATCHES_PER_CORE = 4;

  private final Console console;
  private final Database database;
  private final Style style;

  public Export(Console console, Database database, Style style) {
    this.console = console;
    this.database = database;
    this.style = style;
  }

  /** Writes it all and finishes the destination. */
  public Tally write(Selection selection, Destination destination) throws IOException {
    List<Portion> portions = selection.portions();
    long games = portions.stream().mapToLong(Portion::games).sum();
    // The heading is written even if empty: a packed file of no bytes would be a damaged one.
    destination.write(style.heading());
    try (Shortcut shortcut = new Shortcut();
        Progress progress = Progress.ofGames(console, "Exporting", games)) {
      if (!destination.blocks().arePackedForFile()) {
        shortcut.open();
      }
      List<Batch> batches = batches(portions, destination.blocks(), shortcut);
      Tally tally = run(batches, shortcut, destination, progress);
      destination.finish();
      return tally;
    }
  }

  /** A job for each batch: one job for all would finish blocks faster than a pipe takes them. */
  private static Tally run(
      List<Batch> batches, Shortcut shortcut, Destination destination, Progress progress)
      throws IOException {
    long fitInHeap = Math.max(1, Runtime.getRuntime().maxMemory() / HEAP_PER_BLOCK);
    long window = Math.min(2L * Engine.parallelism(), fitInHeap);
    Iterator<Batch> waiting = batches.iterator();
    Deque<OrderedJob<Block>> running = new ArrayDeque<>();
    Tally tally = Tally.NONE;
    Seams seams = new Seams();
    try {
      for (Batch batch : batches) {
        while (waiting.hasNext() && running.size() < window) {
          running.add(new OrderedJob<>(List.of(waiting.next()), Batch::write, progress::advance));
        }
        try (OrderedJob<Block> first = running.remove()) {
          Block block = first.next();
          if (seams.needsTagBefore(block.seams())) {
            destination.write(Seams.TAG);
          }
          shortcut.deliver(batch.number(), destination.stream());
          destination.write(block.bytes());
          tally = tally.plus(block.tally());
        }
      }
    } finally {
      running.forEach(OrderedJob::close);
    }
    return tally;
  }

  /** Slices from which few games are wanted share a task. */
  private List<Batch> batches(List<Portion> portions, Blocks blocks, Shortcut shortcut) {
    Map<Integer, ReadOptions> options =
        database.sources().stream()
            .filter(source -> !source.options().equals(ReadOptions.DEFAULT))
            .collect(Collectors.toMap(Source::id, Source::options));
    int maxParts = Math.max(1, portions.size() / (BATCHES_PER_CORE * Engine.parallelism()));
    List<Batch> batches = new ArrayList<>();
    List<Portion> parts = new ArrayList<>();
    long bytes = 0;
    for (Portion portion : portions) {
      long more = portion.slice().bytes() * portion.games() / portion.slice().rows();
      if (parts.isEmpty() || parts.size() == maxParts || bytes + more > BATCH_BYTES) {
        parts = new ArrayList<>();
        bytes = 0;
        batches.add(new Batch(batches.size(), shortcut.id(), parts, style, blocks, options));
      }
      parts.add(portion);
      bytes += more;
    }
    return batches;
  }
}
