package escaque.importer;

import escaque.importer.Batch.Entry;
import escaque.importer.Reading.Part;
import escaque.importer.Reading.Piece;
import escaque.input.Input;
import escaque.input.Split;
import escaque.input.Splits;
import java.util.ArrayList;
import java.util.List;

/**
 * How an import's work is shared out. No row depends on it.
 *
 * @param leastSplit the fewest bytes that are worth a task
 * @param mostSplit the most text for one task, where the input can be cut
 * @param volume the stored bytes past which files no longer share a volume
 */
record Sizes(long leastSplit, long mostSplit, long volume) {
  static final Sizes USUAL = new Sizes(2L << 20, 64L << 20, 4L << 30);

  private static final int LEAST_TASKS_PER_CORE = 2;

  /** About how much text a byte of an archive holds. */
  private static final int PACKING_RATIO = 4;

  /** The pieces that each task reads: one split of a large file, or many small files. */
  List<List<Piece>> parts(Batch batch, Reading reading, int cores) {
    long total = batch.entries().stream().mapToLong(entry -> entry.input().size()).sum();
    long splitBytes = splitBytes(total, cores);
    List<List<Piece>> parts = new ArrayList<>();
    long room = 0;
    for (Entry entry : batch.entries()) {
      List<Split> splits =
          Splits.plan(reading.storage(), entry.input(), reading.options(), splitBytes);
      for (Split split : splits) {
        if (splits.size() > 1 || parts.isEmpty() || room <= split.length()) {
          parts.add(new ArrayList<>());
          room = splits.size() > 1 ? 0 : splitBytes;
        }
        parts.get(parts.size() - 1).add(new Piece(entry.id(), split));
        room -= split.length();
      }
    }
    return parts;
  }

  /** Whether the parts are one long file that could not be cut. */
  boolean isOneLongPiece(List<Part> parts) {
    List<Piece> pieces = parts.get(0).pieces();
    return parts.size() == 1 && pieces.size() == 1 && pieces.get(0).split().length() > leastSplit;
  }

  /** The text for each part of an input that could not be cut. */
  int legBytes(Input input, int cores) {
    return (int) (input.isStream() ? mostSplit : splitBytes(PACKING_RATIO * input.size(), cores));
  }

  private long splitBytes(long total, int cores) {
    // Every core gets as many tasks, or one would do the last alone.
    long tasksPerCore = Math.max(LEAST_TASKS_PER_CORE, total / cores / mostSplit + 1);
    return Math.max(leastSplit, total / (tasksPerCore * cores) + 1);
  }
}
