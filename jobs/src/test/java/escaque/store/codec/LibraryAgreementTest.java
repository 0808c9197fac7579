package escaque.store.codec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.schema.MessageType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random tables pass between our codec and parquet-java, in both directions. */
class LibraryAgreementTest {
  private static final List<ColumnSpec> COLUMNS =
      List.of(
          column("flag", Shape.of(Shape.Kind.FLAG), ColumnSpec.Pattern.REPEATING),
          column("small", Shape.of(Shape.Kind.INT), ColumnSpec.Pattern.REPEATING),
          column("rising", Shape.of(Shape.Kind.LONG), ColumnSpec.Pattern.RISING),
          column("word", Shape.of(Shape.Kind.TEXT), ColumnSpec.Pattern.REPEATING),
          column("text", Shape.of(Shape.Kind.TEXT), ColumnSpec.Pattern.UNIQUE),
          column("numbers", Shape.listOf(Shape.Kind.DOUBLE), ColumnSpec.Pattern.REPEATING),
          column(
              "pairs",
              Shape.listOf(
                  new Shape.Field("key", Shape.Kind.TEXT),
                  new Shape.Field("value", Shape.Kind.LONG)),
              ColumnSpec.Pattern.REPEATING));

  private static final MessageType SCHEMA = ParquetSchema.of(COLUMNS);

  @Property(tries = 12, seed = "15", shrinking = ShrinkingMode.OFF)
  void theLibraryReadsWhatWeWrite(@ForAll long seed) throws IOException {
    List<Group> rows = randomRows(new Random(seed));
    Path file = Files.createTempFile("ours", ".parquet");
    try {
      write(rows, file);
      assertThat(readByLibrary(file)).isEqualTo(rows.stream().map(Group::toString).toList());
    } finally {
      Files.delete(file);
    }
  }

  @Property(tries = 12, seed = "51", shrinking = ShrinkingMode.OFF)
  void weReadWhatTheLibraryWrites(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<Group> rows = randomRows(random);
    Path file = Files.createTempFile("theirs", ".parquet");
    try {
      try (var writer =
          ExampleParquetWriter.builder(new LocalOutputFile(file))
              .withConf(new PlainParquetConfiguration())
              .withWriteMode(ParquetFileWriter.Mode.OVERWRITE)
              .withType(SCHEMA)
              .withCompressionCodec(CompressionCodecName.ZSTD)
              .withWriterVersion(ParquetProperties.WriterVersion.PARQUET_1_0)
              .withPageRowCountLimit(1 + random.nextInt(3000))
              .withDictionaryPageSize(100 + random.nextInt(20_000))
              .build()) {
        for (Group row : rows) {
          writer.write(row);
        }
      }
      assertThat(read(file, COLUMNS))
          .isEqualTo(rows.stream().map(LibraryAgreementTest::cells).toList());
    } finally {
      Files.delete(file);
    }
  }

  @Test
  void columnsAreFoundByNameAndAnAddedOneIsNullInOlderFiles(@TempDir Path folder)
      throws IOException {
    Path older = folder.resolve("older.parquet");
    List<Group> rows = randomRows(new Random(3));
    write(rows, older);
    List<ColumnSpec> wider = new ArrayList<>(COLUMNS);
    wider.add(0, column("added_list", Shape.listOf(Shape.Kind.INT), ColumnSpec.Pattern.REPEATING));
    wider.add(0, column("added", Shape.of(Shape.Kind.INT), ColumnSpec.Pattern.REPEATING));
    List<String> expected = rows.stream().map(row -> "null null " + cells(row)).toList();
    assertThat(read(older, wider)).isEqualTo(expected);

    Path newer = folder.resolve("newer.parquet");
    try (OutputStream out = Files.newOutputStream(newer);
        TableWriter table = new TableWriter(out, wider);
        RowGroupReader group = open(older, 0)) {
      table.copyRowGroup(group, Map.of());
      table.cells()[0].integer(7);
      Arrays.stream(table.cells()).skip(1).forEach(Cell::none);
      table.endRow(1);
      table.endRowGroup();
      table.finish();
    }
    assertThat(read(newer, wider)).startsWith(expected.get(0)).endsWith("7 " + "null ".repeat(8));
    assertThat(read(newer, COLUMNS)).startsWith(cells(rows.get(0))).endsWith("null ".repeat(7));
  }

  @ParameterizedTest
  @CsvSource({"1,0", "2,1", "5,3", "256,8", "257,9", "70000,17"})
  void dictionaryIdsTakeTheFewestBits(int entries, int bits) throws IOException {
    try (PageCompressor compressor = new PageCompressor()) {
      Encoder encoder =
          new Encoder(COLUMNS.get(1).leaves().get(0), ColumnSpec.Pattern.REPEATING, compressor);
      PlainValues values = encoder.valuesIn(new Utf8Buffer());
      IntStream.range(0, 2 * entries).forEach(index -> values.add(index / 2));
      assertThat(encoder.encode(values).bytes().toInputStream().read()).isEqualTo(bits);
    }
  }

  private static ColumnSpec column(String name, Shape shape, ColumnSpec.Pattern pattern) {
    return new ColumnSpec(name, shape, pattern);
  }

  private static List<Group> randomRows(Random random) {
    int distinct = 1 << random.nextInt(15);
    int nullsInTen = random.nextInt(8);
    List<Group> rows = new ArrayList<>();
    for (int count = 1 + random.nextInt(1 << (1 + random.nextInt(13))); count > 0; count--) {
      Group row = new SimpleGroup(SCHEMA);
      for (ColumnSpec column : COLUMNS) {
        if (random.nextInt(10) < nullsInTen) {
          continue;
        } else if (!column.shape().isList()) {
          add(row, column.name(), column.shape().fields().get(0).kind(), random.nextInt(distinct));
          continue;
        }
        Group list = row.addGroup(column.name());
        for (int size = random.nextInt(4); size > 0; size--) {
          Group entry =
              column.shape().isStruct()
                  ? list.addGroup("list").addGroup("element")
                  : list.addGroup("list");
          for (Shape.Field field : column.shape().fields()) {
            if (random.nextInt(10) >= nullsInTen) {
              add(entry, field.name(), field.kind(), random.nextInt(distinct));
            }
          }
        }
      }
      rows.add(row);
    }
    return rows;
  }

  private static void add(Group group, String name, Shape.Kind kind, int value) {
    switch (kind) {
      case FLAG -> group.add(name, value % 2 == 0);
      case INT, DATE -> group.add(name, value - 9);
      case LONG, TIMESTAMP -> group.add(name, (value - 9L) << 40);
      case DOUBLE -> group.add(name, value / 8.0);
      case TEXT, BYTES -> group.add(name, "ñ".repeat(value % 300) + value);
    }
  }

  /** Gives a row of the library's to a cell for each column. */
  private static void fill(Group row, Cell[] cells) {
    for (int index = 0; index < COLUMNS.size(); index++) {
      ColumnSpec column = COLUMNS.get(index);
      if (!column.shape().isList() || row.getFieldRepetitionCount(index) == 0) {
        fill(row, index, column.shape().fields().get(0).kind(), cells[index]);
        continue;
      }
      Group list = row.getGroup(index, 0);
      cells[index].list(list.getFieldRepetitionCount(0));
      for (int at = 0; at < list.getFieldRepetitionCount(0); at++) {
        Group entry =
            column.shape().isStruct() ? list.getGroup(0, at).getGroup(0, 0) : list.getGroup(0, at);
        for (int field = 0; field < column.shape().fields().size(); field++) {
          fill(entry, field, column.shape().fields().get(field).kind(), cells[index]);
        }
      }
    }
  }

  private static void fill(Group group, int field, Shape.Kind kind, Cell cell) {
    if (group.getFieldRepetitionCount(field) == 0) {
      cell.none();
      return;
    }
    switch (kind) {
      case FLAG -> cell.flag(group.getBoolean(field, 0));
      case INT, DATE -> cell.integer(group.getInteger(field, 0));
      case LONG, TIMESTAMP -> cell.longInteger(group.getLong(field, 0));
      case DOUBLE -> cell.decimal(group.getDouble(field, 0));
      case TEXT, BYTES -> cell.text(group.getString(field, 0));
    }
  }

  private static String cells(Group row) {
    TextCell text = new TextCell(new StringBuilder());
    fill(row, Collections.nCopies(COLUMNS.size(), text).toArray(new Cell[0]));
    return text.out().toString();
  }

  private static void write(List<Group> rows, Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file);
        TableWriter table = new TableWriter(out, COLUMNS)) {
      for (Group row : rows) {
        fill(row, table.cells());
        table.endRow(10_000);
        if (table.rows() == 5_000) {
          table.endRowGroup();
        }
      }
      if (table.rows() > 0) {
        table.endRowGroup();
      }
      table.finish();
    }
  }

  private static RowGroupReader open(Path file, int group) throws IOException {
    SeekableInputStream in = new LocalInputFile(file).newStream();
    return new RowGroupReader(
        in,
        ParquetFooter.read(in, Files.size(file)),
        group,
        0,
        Integer.MAX_VALUE,
        IllegalStateException::new);
  }

  private static List<String> read(Path file, List<ColumnSpec> columns) throws IOException {
    List<String> rows = new ArrayList<>();
    try (SeekableInputStream in = new LocalInputFile(file).newStream()) {
      for (int group = 0; group < ParquetFooter.read(in, Files.size(file)).rowGroups(); group++) {
        try (RowGroupReader reader = open(file, group)) {
          while (reader.next()) {
            TextCell text = new TextCell(new StringBuilder());
            columns.forEach(column -> reader.copy(column, text));
            rows.add(text.out().toString());
          }
        }
      }
    }
    return rows;
  }

  private static List<String> readByLibrary(Path file) throws IOException {
    List<String> rows = new ArrayList<>();
    var options =
        ParquetReadOptions.builder(new PlainParquetConfiguration()).usePageChecksumVerification();
    try (ParquetFileReader reader =
        ParquetFileReader.open(new LocalInputFile(file), options.build())) {
      for (var pages = reader.readNextRowGroup();
          pages != null;
          pages = reader.readNextRowGroup()) {
        var records =
            new ColumnIOFactory()
                .getColumnIO(SCHEMA)
                .getRecordReader(pages, new GroupRecordConverter(SCHEMA));
        for (long left = pages.getRowCount(); left > 0; left--) {
          rows.add(records.read().toString());
        }
      }
    }
    return rows;
  }

  private record TextCell(StringBuilder out) implements Cell {
    @Override
    public void none() {
      out.append("null ");
    }

    @Override
    public void list(int size) {
      out.append('[').append(size).append("] ");
    }

    @Override
    public void flag(boolean value) {
      out.append(value).append(' ');
    }

    @Override
    public void integer(int value) {
      out.append(value).append(' ');
    }

    @Override
    public void longInteger(long value) {
      out.append(value).append("L ");
    }

    @Override
    public void decimal(double value) {
      out.append(value).append(' ');
    }

    @Override
    public void bytes(byte[] bytes, int from, int to) {
      out.append(new String(bytes, from, to - from, UTF_8)).append(' ');
    }
  }
}
