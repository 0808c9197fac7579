package escaque.report.counter;

import escaque.report.game.ReportedRow;
import escaque.store.schema.Column;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Supplier;

/** An item for each of the best few games. Ties go to the first imported. */
public final class Shortlist<T> implements Counter {
  private static final long serialVersionUID = 1L;

  private final int size;
  private final TreeSet<Entry<T>> entries = new TreeSet<>();
  private final HashMap<Long, Entry<T>> byLikeness = new HashMap<>();
  private long offered;

  private record Entry<T>(long merit, long id, long likeness, T item)
      implements Comparable<Entry<T>>, Serializable {
    boolean beats(long otherMerit, long otherId) {
      return merit == otherMerit ? id < otherId : merit > otherMerit;
    }

    @Override
    public int compareTo(Entry<T> other) {
      return merit == other.merit ? Long.compare(id, other.id) : Long.compare(other.merit, merit);
    }
  }

  public Shortlist(int size) {
    this.size = size;
  }

  /** Makes the item only if it gets in. */
  public void offer(ReportedRow game, long merit, Supplier<T> item) {
    if (admits(game, merit)) {
      insert(new Entry<>(merit, game.id(), game.id(), item.get()));
    }
  }

  /** Like {@link #offer}, but of games with the same moves only the best stays. */
  public void offerDistinct(ReportedRow game, long merit, Supplier<T> item) {
    if (admits(game, merit)) {
      insert(new Entry<>(merit, game.id(), game.at(Column.FINGERPRINT).longInteger(), item.get()));
    }
  }

  /** The best first. */
  public List<T> items() {
    return entries.stream().map(Entry::item).toList();
  }

  /** How many games there were to choose from. */
  public long offered() {
    return offered;
  }

  @Override
  @SuppressWarnings("unchecked") // The other is the same component of the same record.
  public void merge(Counter other) {
    offered += ((Shortlist<T>) other).offered;
    ((Shortlist<T>) other).entries.forEach(this::insert);
  }

  private boolean admits(ReportedRow game, long merit) {
    offered++;
    return entries.size() < size || !entries.last().beats(merit, game.id());
  }

  private void insert(Entry<T> entry) {
    Entry<T> alike = byLikeness.get(entry.likeness);
    if (alike != null && alike.compareTo(entry) < 0) {
      return;
    } else if (alike != null) {
      entries.remove(alike);
    }
    entries.add(entry);
    byLikeness.put(entry.likeness, entry);
    if (entries.size() > size) {
      byLikeness.remove(Objects.requireNonNull(entries.pollLast()).likeness);
    }
  }
}
