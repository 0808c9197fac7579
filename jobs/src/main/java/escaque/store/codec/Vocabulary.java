package escaque.store.codec;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A column of few different words, each of which is worked out once for its dictionary. */
public final class Vocabulary<T> {
  private final Values column;
  private final Function<String, T> meaning;
  private ValueTable table = ValueTable.EMPTY;

  /** The meaning of null, and then of each word of the table. */
  private List<@Nullable T> known = new ArrayList<>();

  /** A null cell reads as the empty word. */
  public Vocabulary(Values column, Function<String, T> meaning) {
    this.column = column;
    this.meaning = meaning;
  }

  public T read() {
    int index = Math.max(0, column.place() + 1);
    T found = column.table() == table ? known.get(index) : null;
    return found != null ? found : learn(index);
  }

  private T learn(int index) {
    if (column.table() != table) {
      table = column.table();
      known = new ArrayList<>(Collections.nCopies(table.size() + 1, null));
    }
    T found = meaning.apply(index == 0 ? "" : table.text(index - 1));
    known.set(index, found);
    return found;
  }
}
