package escaque.export;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.not;

import escaque.console.Console;
import escaque.export.format.Style;
import escaque.problem.Status;
import escaque.query.QuerySession;
import escaque.query.ResultFormat;
import escaque.query.ResultWriter;
import escaque.select.Filters;
import escaque.select.Selection;
import escaque.source.database.TableKind;
import escaque.spark.SqlErrors;
import escaque.text.Phrase;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/**
 * Writes columns of the {@code games} or the {@code moves} table, as {@code escaque sql} would.
 *
 * @param columns none for the usual ones
 */
public record TableExport(Style style, Per per, List<String> columns) {
  /** What a row stands for. */
  public enum Per {
    GAME,
    MOVE
  }

  /** Refuses an output that makes no sense, without starting Spark. */
  public ResultWriter writer(Console console, String out) {
    return ResultWriter.of(console, ResultFormat.valueOf(style.format().name()), out);
  }

  /** Returns the number of rows. */
  public long write(Selection selection, Filters filters, ResultWriter writer, long games)
      throws IOException {
    Dataset<Row> table =
        new QuerySession(selection).table(per == Per.MOVE ? TableKind.MOVES : TableKind.GAMES);
    try {
      return writer.write(chosenColumns(chosenGames(table, filters)), games);
    } catch (Exception e) {
      // Scala throws checked exceptions undeclared.
      SqlErrors.throwIfExplained(new Phrase("cannot export", "no se puede exportar"), e);
      throw e;
    }
  }

  private Dataset<Row> chosenGames(Dataset<Row> table, Filters filters) {
    Dataset<Row> once = filters.keepsDuplicates() ? table : table.filter(not(col("is_duplicate")));
    Object[] statuses =
        Stream.of(Status.values())
            .filter(status -> style.kinds().includes(status.isSound()))
            .map(Status::id)
            .toArray();
    return once.filter(col("status").isin(statuses));
  }

  private Dataset<Row> chosenColumns(Dataset<Row> table) {
    if (!columns.isEmpty()) {
      return table.select(
          columns.stream()
              .map(name -> col('`' + name.strip().replace("`", "``") + '`'))
              .toArray(Column[]::new));
    }
    Dataset<Row> usual = table.drop("is_duplicate");
    return per == Per.MOVE ? usual : usual.drop(Style.internalColumns().toArray(String[]::new));
  }
}
