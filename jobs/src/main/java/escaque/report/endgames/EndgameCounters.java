package escaque.report.endgames;

import static escaque.report.figures.SharedColumns.GAMES;
import static escaque.report.figures.TableColumn.Kind.LABEL;

import escaque.console.Counts;
import escaque.report.counter.CounterMap;
import escaque.report.counter.GameGroup;
import escaque.report.counter.Outcomes;
import escaque.report.counter.Sum;
import escaque.report.figures.Label;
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
import escaque.rules.Color;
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

  /** The moves say what they capture and promote, so only bishops need a look at the board. */
  @Override
  public void add(ReportedGame game) {
    int plies = game.plies();
    int[] moves = game.played().moves(plies);
    int[][] men = {menOf(game.start(), Color.WHITE), menOf(game.start(), Color.BLACK)};
    List<Endgame> seen = new ArrayList<>();
    int since = 0;
    for (int index = 0; index < plies; index++) {
      int move = moves[index];
      if (Move.isCapture(move) || Move.promotion(move) != Role.NONE) {
        count(game, men, since, index, seen);
        int mover = game.colorAt(index);
        men[mover ^ 1][Move.captured(move)]--;
        men[mover][Move.promotion(move)]++;
        men[mover][Role.PAWN] -= Integer.signum(Move.promotion(move));
        since = index + 1;
      }
    }
    count(game, men, since, plies, seen);
    games.add(seen.isEmpty() ? 0 : 1);
  }

  private static int[] menOf(Position position, int color) {
    int[] men = new int[Role.KING];
    for (int role = Role.PAWN; role < Role.KING; role++) {
      men[role] = Squares.count(position.pieces(color, role));
    }
    return men;
  }

  private static int pieces(int[] men) {
    return men[Role.KNIGHT] + men[Role.BISHOP] + men[Role.ROOK] + men[Role.QUEEN];
  }

  /** Counts the men that stood from one half-move to another, if they make a new endgame. */
  private void count(ReportedGame game, int[][] men, int ply, int until, List<Endgame> seen) {
    int pieces = pieces(men[Color.WHITE]) + pieces(men[Color.BLACK]);
    if (pieces > MOST_PIECES || until - ply < LEAST_PLIES) {
      return;
    }
    boolean hasOppositeBishops =
        pieces == 2
            && men[Color.WHITE][Role.BISHOP] == 1
            && men[Color.BLACK][Role.BISHOP] == 1
            && Squares.count(game.positionAfter(ply).pieces(Role.BISHOP) & Squares.LIGHT) == 1;
    int color = game.side();
    Endgame endgame = Endgame.of(men, color, hasOppositeBishops);
    if (!game.scope().isForPlayer() && !endgame.isAhead()) {
      color ^= 1;
      endgame = endgame.reversed();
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
                Counts.number(games.value()),
                Counts.number(context.totals().counted()))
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
