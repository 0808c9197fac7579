package escaque.report.game;

import static escaque.report.figures.TableColumn.Kind.TEXT;

import escaque.report.figures.GameLinks;
import escaque.report.figures.Line;
import escaque.report.figures.SharedColumns;
import escaque.report.figures.TableColumn;
import escaque.rules.Fen;
import escaque.rules.Position;
import escaque.text.Language;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game that a table shows with its main line.
 *
 * @param startFen null for the usual start
 */
public record ExampleGame(
    GameHeader header, @Nullable String startFen, boolean isChess960, String moves)
    implements Serializable {

  /** The columns that follow the header's in a table of example games. */
  public static final List<TableColumn> COLUMNS =
      List.of(TableColumn.of(TEXT, "start_fen", "Start", "Posición inicial"), SharedColumns.MOVES);

  public Line line() {
    return new Line(
        startFen == null
            ? Position.initial()
            : isChess960 ? Fen.parseChess960(startFen) : Fen.parse(startFen),
        moves);
  }

  /** The link to the game's last move. */
  public GameLinks end() {
    return GameLinks.to(header.id(), line().sans(Language.EN).size());
  }
}
