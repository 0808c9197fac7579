package escaque.store.write;

import escaque.problem.Status;
import java.io.Serializable;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** How many games have each status. */
public final class StatusCounts implements Serializable {
  private static final long serialVersionUID = 1L;

  private final EnumMap<Status, Long> counts = new EnumMap<>(Status.class);

  public void add(Status status) {
    counts.merge(status, 1L, Long::sum);
  }

  public StatusCounts addAll(StatusCounts other) {
    other.counts.forEach((status, count) -> counts.merge(status, count, Long::sum));
    return this;
  }

  public void subtract(StatusCounts other) {
    other.counts.forEach((status, count) -> counts.merge(status, -count, Long::sum));
  }

  public long total() {
    return counts.values().stream().mapToLong(Long::longValue).sum();
  }

  /** As a {@link Source} has them. */
  public Map<String, Long> byId() {
    Map<String, Long> byId = new LinkedHashMap<>();
    counts.forEach((status, count) -> byId.put(status.id(), count));
    return byId;
  }
}
