package escaque.store.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/**
 * Takes one column's value for one game: {@link #none}, a single value, or {@link #list} and then
 * that many entries. An entry of a list of structs is a value for each field in turn.
 */
public interface Cell {
  /** Null: for the whole column, or within a list for the next value. */
  void none();

  void list(int size);

  void flag(boolean value);

  /** An int, or a date as days since 1970. */
  void integer(int value);

  void longInteger(long value);

  void decimal(double value);

  /** UTF-8 text, or the bytes of a binary column. The array is reused after the call. */
  void bytes(byte[] bytes, int from, int to);

  /** A whole list, in which NaN stands for null. */
  default void decimals(double[] values, int size) {
    list(size);
    for (int index = 0; index < size; index++) {
      if (Double.isNaN(values[index])) {
        none();
      } else {
        decimal(values[index]);
      }
    }
  }

  /** An int, or null if it is the one that stands for "unknown". */
  default void integerUnless(int unknown, int value) {
    if (value == unknown) {
      none();
    } else {
      integer(value);
    }
  }

  default void text(@Nullable String text) {
    if (text == null) {
      none();
    } else {
      byte[] bytes = text.getBytes(UTF_8);
      bytes(bytes, 0, bytes.length);
    }
  }
}
