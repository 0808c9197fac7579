package escaque.report.explorer;

import static escaque.report.figures.SharedColumns.GAMES;
import static escaque.report.figures.TableColumn.Kind.TEXT;

import escaque.report.counter.Outcomes;
import escaque.report.figures.Numbers;
import escaque.report.figures.SharedColumns;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.report.game.Scale;
import escaque.report.section.Viewpoint;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The lines of the explorer in which a player does worst. */
final class WorstLines {
  private static final int FOR_EACH_COLOR = 5;

  /** A pupil's few games must show something; the page draws rows this small faintly. */
  private static final int LEAST_GAMES = 3;

  /** In points out of a hundred. */
  private static final int LEAST_GAP = 5;

  private WorstLines() {}

  static Table table(List<ExplorerNode> nodes) {
    Table table =
        new Table(
                "worst_lines",
                "The worst lines with each colour",
                "Las peores líneas con cada color")
            .noting(
                "Up to {0} lines for each colour in which the player scores at least {1} points in a hundred less than"
                    + " usual with that colour. The wider the gap, and the more games show it, the higher a line comes.",
                "Hasta {0} líneas por color en las que el jugador puntúa al menos {1} puntos de cada cien menos de lo habitual"
                    + " con ese color. Cuanto mayor es la diferencia y más partidas la muestran, más arriba va la línea.",
                FOR_EACH_COLOR,
                LEAST_GAP)
            .orSaying(
                Phrase.of(
                    "No line with {0} finished games or more scores clearly less than usual.",
                    "Ninguna línea con {0} partidas terminadas o más puntúa claramente menos de lo habitual.",
                    LEAST_GAMES))
            .drawnAs(View.wide(Shape.TABLE))
            .summarising("color", "line", "games", "score")
            .with(TableColumn.of(TEXT, "line", "Line", "Línea"), SharedColumns.COLOR)
            .with(SharedColumns.ECO.hidden(), SharedColumns.OPENING_NAME, GAMES)
            .with(Viewpoint.OWN_COUNTS)
            .with(Viewpoint.OWN_SCORES);
    for (ExplorerNode start : nodes.stream().filter(node -> node.parent() == null).toList()) {
      for (ExplorerNode node : worstAfter(start, nodes)) {
        Outcomes games = node.games().outcomes();
        table.add(
            node.moves(),
            Scale.COLOR.label(node.side()),
            node.openingCells(),
            games.games(),
            games.counts(),
            games.scores());
        table.leadingTo(node.games().links());
      }
    }
    return table;
  }

  /** A line and its continuation are one weakness, so only the worse of the two is listed. */
  private static List<ExplorerNode> worstAfter(ExplorerNode start, List<ExplorerNode> nodes) {
    double usual = start.games().outcomes().score();
    List<ExplorerNode> candidates =
        nodes.stream()
            .filter(node -> node.side() == start.side())
            .filter(node -> node.games().outcomes().finished() >= LEAST_GAMES)
            .filter(
                node ->
                    Numbers.rounded(100 * (usual - node.games().outcomes().score())) >= LEAST_GAP)
            .sorted(Comparator.comparingDouble(node -> -evidence(usual, node.games().outcomes())))
            .toList();
    List<ExplorerNode> worst = new ArrayList<>();
    for (ExplorerNode node : candidates) {
      if (worst.size() < FOR_EACH_COLOR
          && worst.stream().noneMatch(other -> other.follows(node) || node.follows(other))) {
        worst.add(node);
      }
    }
    return worst;
  }

  /** The gap in proportion to its standard error, which shrinks with the root of the games. */
  private static double evidence(double usual, Outcomes games) {
    return (usual - games.score()) * Math.sqrt((double) games.finished());
  }
}
