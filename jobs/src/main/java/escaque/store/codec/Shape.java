package escaque.store.codec;

import java.util.List;

/**
 * A column's type: one value, a list of values, or a list of structs.
 *
 * @param fields what each value or entry is made of
 */
public record Shape(boolean isList, List<Field> fields) {
  /** The type of one value. */
  public enum Kind {
    FLAG,
    INT,
    LONG,
    DOUBLE,
    DATE,
    /** Microseconds since 1970 on a clock of no stated zone, as a long. */
    TIMESTAMP,
    TEXT,
    BYTES
  }

  /** The name matters only in a struct. */
  public record Field(String name, Kind kind) {}

  public static Shape of(Kind kind) {
    return new Shape(false, List.of(new Field("", kind)));
  }

  public static Shape listOf(Kind kind) {
    return new Shape(true, List.of(new Field("element", kind)));
  }

  public static Shape listOf(Field... fields) {
    return new Shape(true, List.of(fields));
  }

  public boolean isStruct() {
    return fields.size() > 1;
  }
}
