package escaque.report.tally;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The few best of many games. Ties go to the first imported, so the choice is always the same. */
final class Shortlist<T> implements Serializable {
  private static final long serialVersionUID = 1L;

  private final int size;
  private final ArrayList<Entry<T>> entries = new ArrayList<>();

  private record Entry<T>(long merit, long id, long likeness, T item) implements Serializable {
    boolean beats(long otherMerit, long otherId) {
      return merit == otherMerit ? id < otherId : merit > otherMerit;
    }

    boolean beats(Entry<T> other) {
      return beats(other.merit, other.id);
    }
  }

  Shortlist(int size) {
    this.size = size;
  }

  /** Makes the item only if it gets in. Of games with the same moves, only the best stays. */
  void offer(ScannedGame game, long merit, Supplier<T> item) {
    if (entries.size() < size || !entries.get(size - 1).beats(merit, game.id())) {
      insert(new Entry<>(merit, game.id(), game.fingerprint(), item.get()));
    }
  }

  Shortlist<T> merge(Shortlist<T> other) {
    other.entries.forEach(this::insert);
    return this;
  }

  List<T> items() {
    return entries.stream().map(Entry::item).toList();
  }

  private void insert(Entry<T> entry) {
    entries.removeIf(other -> other.likeness == entry.likeness && entry.beats(other));
    if (entries.stream().noneMatch(other -> other.likeness == entry.likeness)) {
      entries.add((int) entries.stream().filter(other -> other.beats(entry)).count(), entry);
      if (entries.size() > size) {
        entries.remove(size);
      }
    }
  }
}
