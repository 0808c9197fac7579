package escaque.importer;

import escaque.input.Input;
import escaque.run.Planner;
import escaque.store.write.FileAssembly;

/**
 * How an import's work is shared out. No row depends on it.
 *
 * @param mostSplit the most text for one task, where the input can be cut
 * @param file the most bytes for a file of games
 * @param batch the stored bytes past which inputs are no longer committed together
 */
record ImportSizes(long mostSplit, long file, long batch) {
  static final ImportSizes USUAL =
      new ImportSizes(256L << 20, FileAssembly.USUAL_FILE_BYTES, 4L << 30);

  /** About how much text a byte of an archive holds. */
  static final int PACKING_RATIO = 4;

  /** With this many tasks for each core, none is left to work on alone for long. */
  private static final int ENOUGH_TASKS_PER_CORE = 32;

  /** A task's rows become a row group, so a very large import has fewer, larger ones. */
  long splitBytes(long totalBytes, int cores) {
    long large = totalBytes / cores / ENOUGH_TASKS_PER_CORE;
    return Math.min(mostSplit, Math.max(large, Planner.taskBytes(totalBytes, cores)));
  }

  /** The same for an input that cannot be cut, whose splits are held in memory. */
  int streamSplitBytes(Input input, int cores) {
    long usual =
        input.isStream()
            ? Planner.MOST_TASK_BYTES
            : Planner.taskBytes(PACKING_RATIO * input.size(), cores);
    return (int) Math.min(mostSplit, usual);
  }
}
