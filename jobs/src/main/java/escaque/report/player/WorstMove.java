package escaque.report.player;

import static escaque.report.figures.SharedColumns.DERIVED;
import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.figures.TableColumn.Kind.PERCENT;
import static escaque.report.figures.TableColumn.Kind.TEXT;

import escaque.analysis.annotation.Judgement;
import escaque.report.counter.Shortlist;
import escaque.report.figures.GameLinks;
import escaque.report.figures.Label;
import escaque.report.figures.Numbers;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.report.game.GameHeader;
import escaque.report.game.GameNotes;
import escaque.report.game.PlayedMove;
import escaque.report.game.ReportedGame;
import escaque.report.section.ReportContext;
import escaque.text.Phrase;
import java.io.Serializable;
import java.util.Objects;

/**
 * The move of a game with which the player threw away most.
 *
 * @param chancesLost in percentage points
 */
record WorstMove(GameHeader game, int ply, PlayedMove move, Judgement judgement, double chancesLost)
    implements Serializable {
  static final int SHOWN = 10;

  /** Percentage points for each unit of winning chances, which run from -1 to 1. */
  private static final double POINTS = 50;

  private static final double PRECISION = 1e9;

  /** Offers the worst of the player's errors in a game, if there is any. */
  static void offer(ReportedGame game, Shortlist<WorstMove> shortlist) {
    GameNotes notes = game.notes();
    int worst = -1;
    for (int index = game.party(game.colorAt(0));
        notes.hasEvals() && index < game.plies();
        index += 2) {
      if (notes.judgement(index) != null
          && (worst < 0 || notes.chancesLost(index) > notes.chancesLost(worst))) {
        worst = index;
      }
    }
    int index = worst;
    if (index >= 0) {
      shortlist.offer(
          game, Math.round(PRECISION * notes.chancesLost(index)), () -> at(game, index));
    }
  }

  private static WorstMove at(ReportedGame game, int index) {

    return new WorstMove(
        game.header(),
        index + 1,
        PlayedMove.of(game, index),
        Objects.requireNonNull(game.notes().judgement(index)),
        Numbers.rounded(POINTS * game.notes().chancesLost(index)));
  }

  static Table table(Shortlist<WorstMove> moves, ReportContext context) {
    Table table =
        new Table("worst_moves", "The worst moves", "Las peores jugadas")
            .noting(
                "The moves that cost the player most winning chances, by the evaluations: one from a game at most.",
                "Las jugadas que más opciones de ganar le costaron, según las evaluaciones: como mucho una por partida.")
            .orSaying(
                new Phrase(
                    "No evaluation shows an error by the player. These diagrams need analysed games.",
                    "Ninguna evaluación muestra un error del jugador. Estos diagramas necesitan partidas analizadas."))
            .drawnAs(View.wide(Shape.DIAGRAMS, "move", "chances_lost"))
            .with(
                TableColumn.of(TEXT, "move", "Move", "Jugada"),
                DERIVED,
                TableColumn.of(
                    PERCENT, "chances_lost", "Winning chances lost", "Opciones de ganar perdidas"),
                TableColumn.of(NUMBER, "ply", "Half-move", "Media jugada"),
                TableColumn.of(TEXT, "fen", "FEN", "FEN"))
            .with(GameHeader.COLUMNS);
    for (WorstMove worst : moves.items()) {
      table.add(
          worst.move.line(),
          new Label(worst.judgement.id(), worst.judgement.title()),
          worst.chancesLost,
          worst.ply,
          worst.move.fen(),
          context.cells(worst.game));
      table.leadingTo(GameLinks.to(worst.game.id(), worst.ply));
    }
    return table.cutFrom(moves.offered());
  }
}
