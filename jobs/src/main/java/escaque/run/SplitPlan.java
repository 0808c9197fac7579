package escaque.run;

import escaque.input.Input;
import escaque.input.Split;
import escaque.input.Splits;
import escaque.input.Storage;
import escaque.pgn.ReadOptions;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * The splits of some inputs, and the tasks that read them.
 *
 * @param splitBytes about how much text one task reads
 * @param splits in order; each input has at least one
 */
public record SplitPlan(long splitBytes, List<NumberedSplit> splits) {
  /** Opening a file costs about what reading this many bytes does. */
  private static final long OPEN_BYTES = 4 << 10;

  /**
   * A split and whose it is.
   *
   * @param input the place of its input in the list, from 0
   */
  public record NumberedSplit(int input, Split split) implements Serializable {}

  public static SplitPlan of(
      Storage storage, List<Input> inputs, ReadOptions options, long splitBytes) {
    List<NumberedSplit> splits = new ArrayList<>();
    for (int index = 0; index < inputs.size(); index++) {
      for (Split split : Splits.plan(storage, inputs.get(index), options, splitBytes)) {
        splits.add(new NumberedSplit(index, split));
      }
    }
    return new SplitPlan(splitBytes, splits);
  }

  /** What each task reads: one split of a large input, or many small inputs. */
  public List<List<NumberedSplit>> tasks() {
    return Planner.pack(splits, one -> weight(one.split()), splitBytes);
  }

  /**
   * Whether all is one long text that could not be cut, which only a {@link StreamSplitter} can.
   */
  public boolean isOneLongStream() {
    Split first = splits.get(0).split();
    return splits.size() == 1
        && (first.input().isStream()
            || first.length() > Math.min(splitBytes, Planner.LEAST_TASK_BYTES));
  }

  private long weight(Split split) {
    return split.isFirst() && split.isLast() ? split.length() + OPEN_BYTES : splitBytes;
  }
}
