package escaque.store.rows;

import escaque.store.schema.Column;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The columns of the current game, whether it is stored or has just been read. A filter asks once
 * for what it needs, and then calls that for each game.
 */
public interface Row {
  /** An int or a date. */
  IntSupplier integer(Column column, int ifNull);

  /**
   * What a text means, null being read as empty. A stored text is worked out once for many rows.
   */
  <T> Supplier<T> meaning(Column column, Function<String, T> meaning);

  /** Whether a list of texts has one that passes. */
  BooleanSupplier anyEntry(Column list, Predicate<String> test);

  /** Empty for null. */
  Supplier<String> text(Column column);

  /** The tags that have no column of their own, by name. */
  Map<String, String> otherTags();

  /** Whether a value or list is not null. */
  BooleanSupplier isKnown(Column column);
}
