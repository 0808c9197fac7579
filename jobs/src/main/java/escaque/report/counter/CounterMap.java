package escaque.report.counter;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** A counter for each key that has occurred. */
public final class CounterMap<K, C extends Counter> implements Counter {
  private static final long serialVersionUID = 1L;

  private final HashMap<K, C> counters = new HashMap<>();

  /** A key's counter, which is made if the key is new. */
  public C of(K key, Supplier<C> empty) {
    C counter = counters.get(key);
    if (counter == null) {
      counter = empty.get();
      counters.put(key, counter);
    }
    return counter;
  }

  /** The counter of a key that has occurred. */
  public C at(K key) {
    return Objects.requireNonNull(counters.get(key));
  }

  /** A key's counter, or an empty one that is not kept. */
  public C atOr(K key, Supplier<C> empty) {
    return Objects.requireNonNullElseGet(counters.get(key), empty);
  }

  /** In no order. */
  public Set<K> keys() {
    return counters.keySet();
  }

  public List<K> keys(Comparator<K> order) {
    return counters.keySet().stream().sorted(order).toList();
  }

  /** The keys whose counters weigh most first. */
  public List<K> ranked(ToLongFunction<C> weight, Comparator<K> ties) {
    return keys(Comparator.<K>comparingLong(k -> -weight.applyAsLong(at(k))).thenComparing(ties));
  }

  /** The same counts under coarser keys. */
  public <T> CounterMap<T, C> by(Function<K, T> coarser, Supplier<C> empty) {
    CounterMap<T, C> merged = new CounterMap<>();
    counters.forEach((key, counter) -> merged.of(coarser.apply(key), empty).merge(counter));
    return merged;
  }

  /** Merges every counter into this one, and returns it. */
  public C total(C into) {
    counters.values().forEach(into::merge);
    return into;
  }

  @Override
  @SuppressWarnings("unchecked") // The other is the same component of the same record.
  public void merge(Counter other) {
    ((CounterMap<K, C>) other)
        .counters.forEach(
            (key, theirs) -> {
              C ours = counters.putIfAbsent(key, theirs);
              if (ours != null) {
                ours.merge(theirs);
              }
            });
  }
}
