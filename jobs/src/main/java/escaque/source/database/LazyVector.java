package escaque.source.database;

import java.util.Objects;
import java.util.function.IntFunction;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.vectorized.ColumnVector;
import org.apache.spark.sql.vectorized.ColumnarArray;
import org.apache.spark.sql.vectorized.ColumnarMap;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** A column of a batch whose values are worked out as they are read. It has no structs or maps. */
final class LazyVector extends ColumnVector {
  private final IntFunction<@Nullable Object> values;
  private int first;

  /** Spark asks whether a value is null, and then for the value. */
  private int heldRow = -1;

  private @Nullable Object held;

  LazyVector(DataType type, IntFunction<@Nullable Object> values) {
    super(type);
    this.values = values;
  }

  /** Starts a batch, whose first row has this index. */
  void startAt(int index) {
    first = index;
    heldRow = -1;
  }

  @Override
  public boolean isNullAt(int row) {
    held = values.apply(first + row);
    heldRow = row;
    return held == null;
  }

  /** This is only a hint, and to know better would be to work out every value. */
  @Override
  public boolean hasNull() {
    return true;
  }

  @Override
  public int numNulls() {
    throw unused();
  }

  @Override
  public boolean getBoolean(int row) {
    return (Boolean) value(row);
  }

  @Override
  public int getInt(int row) {
    return (Integer) value(row);
  }

  @Override
  public long getLong(int row) {
    return (Long) value(row);
  }

  @Override
  public double getDouble(int row) {
    return (Double) value(row);
  }

  @Override
  public UTF8String getUTF8String(int row) {
    return (UTF8String) value(row);
  }

  @Override
  public byte[] getBinary(int row) {
    return (byte[]) value(row);
  }

  @Override
  public ColumnarArray getArray(int row) {
    ArrayData list = (ArrayData) value(row);
    DataType entry = ((ArrayType) type).elementType();
    return new ColumnarArray(
        new LazyVector(entry, index -> list.get(index, entry)), 0, list.numElements());
  }

  @Override
  public byte getByte(int row) {
    throw unused();
  }

  @Override
  public short getShort(int row) {
    throw unused();
  }

  @Override
  public float getFloat(int row) {
    throw unused();
  }

  @Override
  public Decimal getDecimal(int row, int precision, int scale) {
    throw unused();
  }

  @Override
  public ColumnarMap getMap(int row) {
    throw unused();
  }

  @Override
  public ColumnVector getChild(int ordinal) {
    throw unused();
  }

  @Override
  public void close() {}

  private Object value(int row) {
    return Objects.requireNonNull(row == heldRow ? held : values.apply(first + row));
  }

  private UnsupportedOperationException unused() {
    return new UnsupportedOperationException(
        "not of a " + type.simpleString() + " column of moves");
  }
}
