package escaque.store;

import escaque.text.Utf8Buffer;
import java.nio.ByteBuffer;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/**
 * A column at the current row of some {@link Rows}. A list can be read once:
 *
 * <pre>{@code
 * for (boolean more = clocks.firstEntry(); more; more = clocks.nextEntry()) { clocks.decimal(); }
 * }</pre>
 */
public final class Values {
  private final Rows rows;
  private final int leaf;
  private @Nullable ColumnReader reader;
  private int defined;
  private long left;
  private int row;

  Values(Rows rows, int leaf, long count) {
    this.rows = rows;
    this.leaf = leaf;
    this.left = count;
  }

  /** Of a value, or of the current entry of a list. */
  public boolean isNull() {
    return here().getCurrentDefinitionLevel() < defined;
  }

  public boolean isNullList() {
    return here().getCurrentDefinitionLevel() == 0;
  }

  /** False if the list is null or empty. */
  public boolean firstEntry() {
    return here().getCurrentDefinitionLevel() >= defined - 1;
  }

  public boolean nextEntry() {
    step(here());
    return row == rows.row();
  }

  public boolean flag() {
    return here().getBoolean();
  }

  public int integer() {
    return here().getInteger();
  }

  public int integerOr(int ifNull) {
    return isNull() ? ifNull : integer();
  }

  public long longInteger() {
    return here().getLong();
  }

  public double decimal() {
    return here().getDouble();
  }

  public @Nullable String text() {
    return isNull() ? null : binary().toStringUsingUTF8();
  }

  /** Appends text or bytes, and nothing for null. */
  public Utf8Buffer appendTo(Utf8Buffer out) {
    if (!isNull()) {
      ByteBuffer bytes = binary().toByteBuffer();
      int start = bytes.arrayOffset() + bytes.position();
      out.append(bytes.array(), start, start + bytes.remaining());
    }
    return out;
  }

  /** Like {@link #appendTo}, in place of what the buffer held. */
  public Utf8Buffer into(Utf8Buffer out) {
    out.clear();
    return appendTo(out);
  }

  Binary binary() {
    return here().getBinary();
  }

  private ColumnReader here() {
    ColumnReader values = reader;
    if (values == null) {
      values = rows.read(leaf);
      reader = values;
      defined = values.getDescriptor().getMaxDefinitionLevel();
    }
    while (row < rows.row()) {
      step(values);
    }
    return values;
  }

  private void step(ColumnReader values) {
    if (values.getCurrentDefinitionLevel() == defined) {
      values.skip();
    }
    values.consume();
    if (--left == 0 || values.getCurrentRepetitionLevel() == 0) {
      row++;
    }
  }
}
