package escaque.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** Decides how much work each task gets. No result depends on it. */
public final class Planner {
  /** The fewest bytes that are worth a task of their own. */
  public static final long LEAST_TASK_BYTES = 2L << 20;

  /** More than this would make a failed or last task take long. */
  public static final long MOST_TASK_BYTES = 64L << 20;

  private static final int LEAST_TASKS_PER_CORE = 2;

  private Planner() {}

  /** The bytes for each task, such that every core gets as many tasks and none works on alone. */
  public static long taskBytes(long totalBytes, int cores) {
    long tasksPerCore = Math.max(LEAST_TASKS_PER_CORE, totalBytes / cores / MOST_TASK_BYTES + 1);
    return Math.max(LEAST_TASK_BYTES, totalBytes / (tasksPerCore * cores) + 1);
  }

  /** Shares items out among tasks of the usual size, in order. */
  public static <T> List<List<T>> tasks(List<T> items, ToLongFunction<T> bytes, int cores) {
    return pack(items, bytes, taskBytes(items.stream().mapToLong(bytes).sum(), cores));
  }

  /** Groups neighbours up to a size. An item that is larger stands alone. */
  public static <T> List<List<T>> pack(List<T> items, ToLongFunction<T> size, long most) {
    List<List<T>> groups = new ArrayList<>();
    long room = 0;
    for (T item : items) {
      long needed = size.applyAsLong(item);
      if (groups.isEmpty() || needed > room) {
        groups.add(new ArrayList<>());
        room = most;
      }
      groups.get(groups.size() - 1).add(item);
      room -= needed;
    }
    return groups;
  }
}
