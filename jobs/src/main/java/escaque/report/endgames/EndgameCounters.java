package escaque.report.endgames;

import static escaque.report.figures.SharedColumns.GAMES;
import static escaque.report.figures.TableColumn.Kind.LABEL;

import escaque.report.counter.CounterMap;
import escaque.report.counter.GameGroup;
import escaque.report.counter.Outcomes;
import escaque.report.counter.Sum;
import escaque.report.figures.Label;
import escaque.report.figures.Numbers;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.report.game.ReportedGame;
import escaque.report.section.ReportContext;
import escaque.report.section.SectionCounters;
import escaque.report.section.Viewpoint;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Squares;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The counters of the endgames section. Games are seen from the side that is ahead, or in a
 * player's report from the player's.
 */
public record EndgameCounters(CounterMap<Endgame, GameGroup> endgames, Sum games)
    implements SectionCounters {
  /** Queens, rooks, bishops and knights, of both sides. */
  private static final int MOST_PIECES = 3;

  /** Material that stands for fewer half-moves is the middle of an exchange. */
  private static final int LEAST_PLIES = 4;

  public EndgameCounters() {
    this(new CounterMap<>(), new Sum());
  }

  @Override
  public void add(ReportedGame game) {
    int plies = game.plies();
    int[] moves = game.played().moves(plies);
    Position start = game.start();
    int pieces =
        Squares.count(start.occupied() & ~start.pieces(Role.PAWN) & ~start.pieces(Role.KING));
    List<Endgame> seen = new ArrayList<>();
    int since = 0;
    for (int index = 0; index <= plies; index++) {
      int move = index < plies ? moves[index] : Move.NONE;
      if (index == plies || Move.isCapture(move) || Move.promotion(move) != Role.NONE) {
        if (pieces <= MOST_PIECES && index - since >= LEAST_PLIES) {
          count(game, since, seen);
        }
        pieces += Integer.signum(Move.promotion(move)) - (Move.captured(move) > Role.PAWN ? 1 : 0);
        since = index + 1;
      }
    }
    games.add(seen.isEmpty() ? 0 : 1);
  }

  private void count(ReportedGame game, int ply, List<Endgame> seen) {
    Position position = game.positionAfter(ply);
    int color = game.side();
    Endgame endgame = Endgame.of(position, color);
    if (!game.scope().isForPlayer() && !endgame.isAhead()) {
      color ^= 1;
      endgame = Endgame.of(position, color);
    }
    if (!seen.contains(endgame)) {
      seen.add(endgame);
      GameGroup group = endgames.of(endgame, GameGroup::new);
      group.outcomes().add(game, color);
      group.list().add(game, ply);
    }
  }

  @Override
  public Report.Chapter chapter(ReportContext context) {
    Table table =
        new Table("endgames", "How endgames are converted", "Cómo se rematan los finales")
            .noting(
                "Games that reach an endgame of up to {0} pieces, beside kings and pawns, and stay in it for two"
                    + " moves: {1} of {2}. A game counts once in each endgame that it passes through.",
                "Partidas que llegan a un final de hasta {0} piezas, aparte de reyes y peones, y siguen en él dos"
                    + " jugadas: {1} de {2}. Cada partida cuenta una vez en cada final por el que pasa.",
                MOST_PIECES,
                Numbers.count(games.value()),
                Numbers.count(context.totals().counted()))
            .drawnAs(View.wide(Shape.TABLE))
            .with(TableColumn.of(LABEL, "endgame", "Endgame", "Final"), GAMES)
            .with(Viewpoint.OWN_COUNTS)
            .with(Viewpoint.OWN_SCORES);
    if (context.viewpoint().isForPlayer()) {
      table.noting("The player's side is named first.", "El bando del jugador se nombra primero.");
    } else {
      table.noting(
          "Results are those of the side named first, or White's if both have the same.",
          "Los resultados son los del bando nombrado primero, o los de las blancas si tienen lo mismo.");
    }
    List<Endgame> commonest = endgames.ranked(GameGroup::games, Comparator.comparing(Endgame::id));
    for (Endgame endgame : commonest) {
      GameGroup group = endgames.at(endgame);
      Outcomes outcomes = group.outcomes();
      table.add(
          new Label(endgame.id(), endgame.title()),
          group.games(),
          outcomes.counts(),
          outcomes.scores());
      table.leadingTo(group.links());
    }
    Phrase none =
        new Phrase("No game reaches such an endgame.", "Ninguna partida llega a un final así.");
    return new Report.Chapter(Section.ENDGAMES, List.of(table), commonest.isEmpty() ? none : null);
  }
}
