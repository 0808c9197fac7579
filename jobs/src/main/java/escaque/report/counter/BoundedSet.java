package escaque.report.counter;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The different values seen, for as long as they are few. */
public final class BoundedSet<T> implements Counter {
  private static final long serialVersionUID = 1L;

  private final int most;
  private @Nullable HashSet<T> values = new HashSet<>();

  public BoundedSet(int most) {
    this.most = most;
  }

  public void add(T value) {
    if (values != null && values.add(value) && values.size() > most) {
      values = null;
    }
  }

  /** Whether there have been too many, so that adding more is wasted work. */
  public boolean hasOverflowed() {
    return values == null;
  }

  /** Null if there have been too many. */
  public @Nullable Set<T> values() {
    return values;
  }

  @Override
  @SuppressWarnings("unchecked") // The other is the same component of the same record.
  public void merge(Counter other) {
    Set<T> more = ((BoundedSet<T>) other).values;
    if (more == null) {
      values = null;
    } else {
      more.forEach(this::add);
    }
  }
}
