package escaque.export.format;

import escaque.console.CsvCells;
import escaque.rules.Notation;
import escaque.rules.San;
import escaque.select.MatchField;
import escaque.select.SelectedRows;
import escaque.store.codec.Values;
import escaque.store.schema.Column;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Rows as CSV: the columns that fit in a spreadsheet's cell. */
final class CsvGames implements GameWriter {
  private static final CSVFormat CSV = CSVFormat.DEFAULT;
  private static final List<Column> COLUMNS =
      List.of(
          Column.SOURCE,
          Column.GAME,
          Column.STATUS,
          Column.WHITE,
          Column.BLACK,
          Column.RESULT,
          Column.WHITE_ELO,
          Column.BLACK_ELO,
          Column.EVENT,
          Column.SITE,
          Column.ROUND,
          Column.DATE,
          Column.YEAR,
          Column.TIME_CONTROL,
          Column.SPEED,
          Column.ECO,
          Column.OPENING,
          Column.VARIATION,
          Column.ENDING,
          Column.MATERIAL,
          Column.MATE_PATTERNS,
          Column.PLIES,
          Column.START_FEN,
          Column.MOVES);

  private final List<Values> columns;
  private final SelectedRows games;
  private final List<MatchField> matchFields;
  private final Notation notation;
  private final Utf8Buffer out;
  private final StringBuilder line = new StringBuilder();

  CsvGames(SelectedRows games, Style style, Utf8Buffer out) {
    this.columns = COLUMNS.stream().map(games.rows()::values).toList();
    this.games = games;
    this.matchFields = style.matchFields();
    this.notation = style.notation();
    this.out = out;
  }

  static String heading(List<MatchField> matchFields) {
    Stream<String> names =
        Stream.concat(
            COLUMNS.stream().map(Column::id), matchFields.stream().map(MatchField::column));
    return CSV.format(names.toArray()) + CSV.getRecordSeparator();
  }

  @Override
  public void write() throws IOException {
    line.setLength(0);
    for (int index = 0; index < COLUMNS.size(); index++) {
      CSV.print(cell(COLUMNS.get(index), columns.get(index)), line, index == 0);
    }
    for (MatchField field : matchFields) {
      CSV.print(field.value(games), line, false);
    }
    CSV.println(line);
    out.append(line.toString());
  }

  private @Nullable Object cell(Column column, Values values) {
    if (column.shape().isList()) {
      StringJoiner entries = new StringJoiner(" ");
      for (boolean more = values.firstEntry(); more; more = values.nextEntry()) {
        entries.add(values.text());
      }
      return entries.toString();
    } else if (values.isNull()) {
      return null;
    }
    return switch (column.shape().fields().get(0).kind()) {
      case INT -> values.integer();
      case LONG -> values.longInteger();
      case DATE -> LocalDate.ofEpochDay(values.integer());
      default -> {
        String text = String.valueOf(values.text());
        yield CsvCells.text(column == Column.MOVES ? San.translate(text, notation) : text);
      }
    };
  }
}
