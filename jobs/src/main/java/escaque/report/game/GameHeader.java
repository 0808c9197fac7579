package escaque.report.game;

import static escaque.report.figures.SharedColumns.FILE;
import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.figures.TableColumn.Kind.TEXT;

import escaque.report.figures.TableColumn;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who played a game that the report shows, and where it came from. */
public record GameHeader(
    long id,
    int source,
    long number,
    long line,
    @Nullable String white,
    @Nullable String black,
    @Nullable Integer whiteRating,
    @Nullable Integer blackRating,
    @Nullable String event,
    @Nullable String site,
    @Nullable String date,
    @Nullable String result)
    implements Serializable {

  public static final List<TableColumn> COLUMNS =
      List.of(
          TableColumn.of(TEXT, "white", "White", "Blancas"),
          TableColumn.of(TEXT, "black", "Black", "Negras"),
          TableColumn.of(NUMBER, "white_elo", "White's rating", "Elo de las blancas"),
          TableColumn.of(NUMBER, "black_elo", "Black's rating", "Elo de las negras"),
          TableColumn.of(TEXT, "event", "Event", "Torneo"),
          TableColumn.of(TEXT, "site", "Site", "Lugar"),
          TableColumn.of(TEXT, "date", "Date", "Fecha"),
          TableColumn.of(TEXT, "result", "Result", "Resultado"),
          FILE,
          TableColumn.of(NUMBER, "game", "Game", "Partida"),
          TableColumn.of(NUMBER, "line", "Line", "Línea"));

  /** The same columns, of which the page shows only these. */
  public static List<TableColumn> showing(String... ids) {
    return COLUMNS.stream().map(c -> List.of(ids).contains(c.id()) ? c : c.hidden()).toList();
  }

  /** The cells of {@link #COLUMNS}; the line is that of the game, or of a place in it. */
  public @Nullable Object[] cells(String file, long atLine) {
    return new @Nullable Object[] {
      white, black, whiteRating, blackRating, event, site, date, result, file, number, atLine
    };
  }
}
