package escaque.report.mates;

import static escaque.report.figures.SharedColumns.GAMES;
import static escaque.report.figures.TableColumn.Kind.COUNT;

import escaque.report.counter.Counter;
import escaque.report.counter.GameList;
import escaque.report.figures.Line;
import escaque.report.figures.SharedColumns;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.report.mates.TrapGames.TrapLine;
import escaque.report.section.Viewpoint;
import escaque.rules.Position;
import escaque.text.Phrase;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;

/** The short ways to be mated from the usual start, move for move, that caught the most players. */
public final class Traps implements Counter {
  private static final long serialVersionUID = 1L;
  private static final int SHOWN = 20;
  private static final Comparator<Trap> ORDER =
      Comparator.<Trap>comparingLong(trap -> -trap.players)
          .thenComparingLong(trap -> -trap.games.games())
          .thenComparing(trap -> trap.line.moves())
          .thenComparing(trap -> trap.line.party());

  private final ArrayList<Trap> best = new ArrayList<>();
  private long found;

  private record Trap(TrapLine line, long players, GameList games) implements Serializable {}

  void add(TrapLine line, long players, GameList games) {
    best.add(new Trap(line, players, games));
    found++;
    trim();
  }

  @Override
  public void merge(Counter other) {
    best.addAll(((Traps) other).best);
    found += ((Traps) other).found;
    trim();
  }

  public Table table(Viewpoint viewpoint) {
    Table table =
        new Table("traps", "Traps", "Celadas")
            .noting(
                "The mates within {0} moves that the most players fell into, move for move.",
                "Los mates en {0} jugadas o menos en los que más jugadores cayeron, jugada por"
                    + " jugada.",
                TrapGames.MAX_MOVES)
            .orSaying(
                Phrase.of(
                    "No two players were mated by the same moves within {0} moves.",
                    "No hay dos jugadores que recibieran el mismo mate en {0} jugadas o menos.",
                    TrapGames.MAX_MOVES))
            .drawnAs(View.wide(Shape.GAMES, "moves", "players", "games", "pattern", "by"))
            .with(SharedColumns.MOVES, TableColumn.of(COUNT, "players", "Players", "Jugadores"))
            .with(GAMES, MateColumns.PATTERN, MateColumns.BY);
    for (Trap trap : best) {
      table.add(
          new Line(Position.initial(), trap.line.moves()),
          trap.players,
          trap.games.games(),
          MateColumns.pattern(trap.line.pattern()),
          MateColumns.by(trap.line.party(), viewpoint));
      table.leadingTo(trap.games.links());
    }
    return table.cutFrom(found);
  }

  private void trim() {
    best.sort(ORDER);
    best.subList(Math.min(SHOWN, best.size()), best.size()).clear();
  }
}
