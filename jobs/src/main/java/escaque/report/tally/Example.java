package escaque.report.tally;

import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.figures.TableColumn.Kind.TEXT;

import escaque.report.figures.Line;
import escaque.report.figures.TableColumn;
import escaque.rules.Fen;
import escaque.rules.Position;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game that the report shows, with where it came from.
 *
 * @param startFen null for the usual start
 */
record Example(
    int source,
    long game,
    long line,
    @Nullable String white,
    @Nullable String black,
    int whiteRating,
    int blackRating,
    @Nullable String event,
    @Nullable String site,
    @Nullable String date,
    @Nullable String result,
    @Nullable String startFen,
    boolean isChess960,
    String moves)
    implements Serializable {

  static final List<TableColumn> COLUMNS =
      List.of(
          TableColumn.of(TEXT, "white", "White", "Blancas"),
          TableColumn.of(TEXT, "black", "Black", "Negras"),
          TableColumn.of(NUMBER, "white_elo", "White's rating", "Elo de las blancas"),
          TableColumn.of(NUMBER, "black_elo", "Black's rating", "Elo de las negras"),
          TableColumn.of(TEXT, "event", "Event", "Torneo"),
          TableColumn.of(TEXT, "site", "Site", "Lugar"),
          TableColumn.of(TEXT, "date", "Date", "Fecha"),
          TableColumn.of(TEXT, "result", "Result", "Resultado"),
          Columns.FILE,
          TableColumn.of(NUMBER, "game", "Game", "Partida"),
          TableColumn.of(NUMBER, "line", "Line", "Línea"),
          TableColumn.of(TEXT, "start_fen", "Start", "Posición inicial"),
          Columns.SCORE_SHEET);

  Position start() {
    return startFen == null
        ? Position.initial()
        : isChess960 ? Fen.parseChess960(startFen) : Fen.parse(startFen);
  }

  @Nullable Object[] cells(Background background) {
    return cells(background, line, new Line(start(), moves));
  }

  /** The cells for one place in the game, with the moves that lead there if there is a board. */
  @Nullable Object[] cells(Background background, long atLine, @Nullable Line played) {
    return new @Nullable Object[] {
      white,
      black,
      whiteRating == 0 ? null : whiteRating,
      blackRating == 0 ? null : blackRating,
      event,
      site,
      date,
      result,
      background.source(source).name(),
      game,
      atLine,
      startFen,
      played
    };
  }
}
