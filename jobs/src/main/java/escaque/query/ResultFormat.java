package escaque.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.to_json;

import escaque.console.Compression;
import escaque.console.Console;
import escaque.console.CsvCells;
import escaque.console.InertJson;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** How a query's rows are written. Tasks make the lines, so that all cores share that work. */
public enum ResultFormat {
  TABLE(".txt"),
  CSV(".csv"),
  JSONL(".jsonl"),
  PARQUET(".parquet");

  private static final Map<String, String> WITH_NULLS = Map.of("ignoreNullFields", "false");

  private final String extension;

  ResultFormat(String extension) {
    this.extension = extension;
  }

  /** What a file's or folder's name asks for, if anything. */
  static @Nullable ResultFormat ofName(String name) {
    String plain =
        Compression.withoutEnding(name)
            .toLowerCase(Locale.ROOT)
            .replaceFirst("\\.ndjson$", ".jsonl");
    return Arrays.stream(values())
        .filter(format -> plain.endsWith(format.extension))
        .findFirst()
        .orElse(null);
  }

  String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  String extension() {
    return extension;
  }

  /**
   * What comes before the lines of each file, but for a table's headings, which wait for widths.
   */
  String header(StructField[] fields) {
    return this == CSV ? csvHeader(fields) : "";
  }

  JavaRDD<String> lines(Dataset<Row> rows) {
    StructField[] fields = rows.schema().fields();
    return switch (this) {
      case TABLE ->
          select(rows, (column, field) -> column.cast(DataTypes.StringType))
              .map(ResultFormat::tabbed);
      case CSV -> select(rows, ResultFormat::csvText).map(row -> csvLine(row, fields));
      case JSONL ->
          rows.select(to_json(struct(col("*")), WITH_NULLS))
              .javaRDD()
              .map(row -> InertJson.of(row.getString(0)));
      case PARQUET -> throw new IllegalStateException("Parquet has no lines");
    };
  }

  void print(StructField[] fields, Iterator<String> pages, OutputStream out) throws IOException {
    UnaryOperator<String> layout = this == TABLE ? new TextTable(fields)::layOut : page -> page;
    String first = pages.hasNext() ? pages.next() : "";
    out.write((header(fields) + layout.apply(first)).getBytes(UTF_8));
    while (pages.hasNext()) {
      out.write(layout.apply(pages.next()).getBytes(UTF_8));
    }
  }

  private static String tabbed(Row row) {
    StringJoiner line = new StringJoiner("\t");
    for (int index = 0; index < row.size(); index++) {
      line.add(row.isNullAt(index) ? "NULL" : Console.inert(row.getString(index)));
    }
    return line.toString();
  }

  private static String csvHeader(StructField[] fields) {
    Object[] names = Arrays.stream(fields).map(field -> CsvCells.text(field.name())).toArray();
    return CSVFormat.RFC4180.format(names) + '\n';
  }

  private static Column csvText(Column column, StructField field) {
    DataType type = field.dataType();
    return type instanceof ArrayType || type instanceof MapType || type instanceof StructType
        ? to_json(column, WITH_NULLS)
        : column.cast(DataTypes.StringType);
  }

  private static String csvLine(Row row, StructField[] fields) {
    Object[] cells = new Object[fields.length];
    for (int index = 0; index < cells.length; index++) {
      if (!row.isNullAt(index)) {
        String text = row.getString(index);
        cells[index] = fields[index].dataType() instanceof NumericType ? text : CsvCells.text(text);
      }
    }
    return CSVFormat.RFC4180.format(cells);
  }

  /** Takes the columns by number, since their names may repeat or hold dots. */
  private static JavaRDD<Row> select(
      Dataset<Row> rows, BiFunction<Column, StructField, Column> change) {
    StructField[] fields = rows.schema().fields();
    String[] names =
        IntStream.range(0, fields.length).mapToObj(n -> "c" + n).toArray(String[]::new);
    Column[] columns = new Column[fields.length];
    Arrays.setAll(columns, index -> change.apply(col(names[index]), fields[index]));
    return rows.toDF(names).select(columns).javaRDD();
  }
}
