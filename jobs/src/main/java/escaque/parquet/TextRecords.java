package escaque.parquet;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.Converter;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.io.api.RecordMaterializer;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;

/** Makes each record a row of text, with a cell for each of its outermost fields. */
final class TextRecords extends RecordMaterializer<List<String>> {
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("uuuu.MM.dd", Locale.ROOT);
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);
  private static final long SECONDS_A_DAY = 86_400;
  private static final long JULIAN_DAY_OF_EPOCH = 2_440_588;

  private final String[] cells;
  private final GroupConverter root;

  TextRecords(MessageType schema) {
    cells = new String[schema.getFieldCount()];
    Arrays.fill(cells, "");
    root =
        new Group(
            IntStream.range(0, cells.length)
                .mapToObj(cell -> converter(schema.getType(cell), cell))
                .toList());
  }

  @Override
  public List<String> getCurrentRecord() {
    List<String> row = List.of(cells);
    Arrays.fill(cells, "");
    return row;
  }

  @Override
  public GroupConverter getRootConverter() {
    return root;
  }

  private Converter converter(Type type, int cell) {
    return type.isPrimitive()
        ? new Value(type.asPrimitiveType(), cell)
        : new Group(
            type.asGroupType().getFields().stream().map(field -> converter(field, cell)).toList());
  }

  private static LongFunction<String> numberText(PrimitiveType type) {
    LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
    if (meaning instanceof LogicalTypeAnnotation.DateLogicalTypeAnnotation) {
      return TextRecords::date;
    } else if (meaning instanceof LogicalTypeAnnotation.TimeLogicalTypeAnnotation time) {
      return ticks ->
          TIME.format(
              LocalTime.ofSecondOfDay(
                  Math.floorMod(ticks / perSecond(time.getUnit()), SECONDS_A_DAY)));
    } else if (meaning instanceof LogicalTypeAnnotation.TimestampLogicalTypeAnnotation instant) {
      return ticks -> date(Math.floorDiv(ticks, SECONDS_A_DAY * perSecond(instant.getUnit())));
    } else if (meaning instanceof LogicalTypeAnnotation.DecimalLogicalTypeAnnotation decimal) {
      return digits -> BigDecimal.valueOf(digits, decimal.getScale()).toString();
    }
    // PGN writes a change of rating with its sign.
    return type.getName().endsWith("RatingDiff")
        ? number -> (number < 0 ? "" : "+") + number
        : Long::toString;
  }

  private static String date(long epochDay) {
    return DATE.format(LocalDate.ofEpochDay(epochDay));
  }

  private static long perSecond(LogicalTypeAnnotation.TimeUnit unit) {
    return switch (unit) {
      case MILLIS -> 1_000;
      case MICROS -> 1_000_000;
      case NANOS -> 1_000_000_000;
    };
  }

  private static final class Group extends GroupConverter {
    private final List<Converter> fields;

    Group(List<Converter> fields) {
      this.fields = fields;
    }

    @Override
    public Converter getConverter(int field) {
      return fields.get(field);
    }

    @Override
    public void start() {}

    @Override
    public void end() {}
  }

  private final class Value extends PrimitiveConverter {
    private final int cell;
    private final LongFunction<String> numberText;

    /** Spark's timestamps: eight bytes of the time of day, and then the Julian day. */
    private final boolean isInt96;

    Value(PrimitiveType type, int cell) {
      this.cell = cell;
      this.numberText = numberText(type);
      this.isInt96 = type.getPrimitiveTypeName() == PrimitiveType.PrimitiveTypeName.INT96;
    }

    @Override
    public void addBinary(Binary value) {
      add(
          isInt96
              ? date(
                  ByteBuffer.wrap(value.getBytes())
                          .order(ByteOrder.LITTLE_ENDIAN)
                          .getInt(Long.BYTES)
                      - JULIAN_DAY_OF_EPOCH)
              : value.toStringUsingUTF8());
    }

    @Override
    public void addBoolean(boolean value) {
      add(String.valueOf(value));
    }

    @Override
    public void addDouble(double value) {
      add(value == (long) value ? numberText.apply((long) value) : String.valueOf(value));
    }

    @Override
    public void addFloat(float value) {
      addDouble(Double.parseDouble(String.valueOf(value)));
    }

    @Override
    public void addInt(int value) {
      addLong(value);
    }

    @Override
    public void addLong(long value) {
      add(numberText.apply(value));
    }

    private void add(String text) {
      cells[cell] = cells[cell].isEmpty() ? text : cells[cell] + ' ' + text;
    }
  }
}
