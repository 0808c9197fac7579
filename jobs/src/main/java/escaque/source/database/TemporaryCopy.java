package escaque.source.database;

import escaque.store.codec.Cell;
import escaque.store.codec.Shape;
import escaque.store.codec.Values;
import escaque.store.rows.Rows;
import escaque.store.schema.Column;
import escaque.text.Utf8Buffer;
import java.util.List;

/** Gives a cell a stored value. */
final class TemporaryCopy {
  private TemporaryCopy() {}

  static void copy(Rows rows, Column column, Cell cell) {
    List<Shape.Field> fields = column.shape().fields();
    Values first = rows.values(column);
    if (column.shape().isList()) {
      if (first.isNullList()) {
        cell.none();
        return;
      }
      cell.list(0);
      for (boolean more = first.firstEntry(); more; more = first.nextEntry()) {
        for (int field = 0; field < fields.size(); field++) {
          one(rows.values(column, field), fields.get(field).kind(), cell);
          if (field > 0) {
            rows.values(column, field).nextEntry();
          }
        }
      }
    } else {
      one(first, fields.get(0).kind(), cell);
    }
  }

  private static void one(Values values, Shape.Kind kind, Cell cell) {
    if (values.isNull()) {
      cell.none();
      return;
    }
    switch (kind) {
      case FLAG -> cell.flag(values.flag());
      case INT, DATE -> cell.integer(values.integer());
      case LONG -> cell.longInteger(values.longInteger());
      case DOUBLE -> cell.decimal(values.decimal());
      case TEXT, BYTES -> {
        Utf8Buffer text = values.into(new Utf8Buffer());
        cell.bytes(text.array(), 0, text.length());
      }
    }
  }
}
