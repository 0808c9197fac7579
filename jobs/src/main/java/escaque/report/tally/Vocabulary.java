package escaque.report.tally;

import escaque.store.Values;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** A column of few different words, each of which is worked out once. */
final class Vocabulary<T> {
  private final Values column;
  private final Function<String, T> meaning;
  private final Map<String, T> known = new HashMap<>();

  /** A null cell reads as the empty word. */
  Vocabulary(Values column, Function<String, T> meaning) {
    this.column = column;
    this.meaning = meaning;
  }

  T read() {
    String word = column.text();
    return known.computeIfAbsent(word == null ? "" : word, meaning);
  }
}
