package escaque.store.schema;

import escaque.store.codec.Cell;
import escaque.store.codec.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Turns a cell into the value that Spark SQL holds in a row. */
public final class SparkCell implements Cell {
  private final List<@Nullable Object> values = new ArrayList<>();
  private Shape shape = Column.GAME.shape();
  private boolean isList;

  /** Empties the cell, for a value of this column. */
  public Cell startFor(Column column) {
    shape = column.shape();
    isList = false;
    values.clear();
    return this;
  }

  public @Nullable Object value() {
    if (!isList) {
      return values.get(0);
    }
    return new GenericArrayData(shape.isStruct() ? structs() : values.toArray());
  }

  private Object[] structs() {
    int width = shape.fields().size();
    Object[] structs = new Object[values.size() / width];
    for (int entry = 0; entry < structs.length; entry++) {
      structs[entry] =
          new GenericInternalRow(values.subList(entry * width, (entry + 1) * width).toArray());
    }
    return structs;
  }

  @Override
  public void none() {
    values.add(null);
  }

  @Override
  public void list(int size) {
    isList = true;
  }

  @Override
  public void flag(boolean value) {
    values.add(value);
  }

  @Override
  public void integer(int value) {
    values.add(value);
  }

  @Override
  public void longInteger(long value) {
    values.add(value);
  }

  @Override
  public void decimal(double value) {
    values.add(value);
  }

  @Override
  public void bytes(byte[] bytes, int from, int to) {
    byte[] copy = Arrays.copyOfRange(bytes, from, to);
    Shape.Kind kind = shape.fields().get(values.size() % shape.fields().size()).kind();
    values.add(kind == Shape.Kind.TEXT ? UTF8String.fromBytes(copy) : copy);
  }
}
