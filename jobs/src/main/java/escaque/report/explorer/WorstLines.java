package escaque.report.explorer;

import static escaque.report.figures.SharedColumns.GAMES;
import static escaque.report.figures.TableColumn.Kind.TEXT;

import escaque.report.counter.Outcomes;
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

  private WorstLines() {}

  static Table table(List<ExplorerNode> nodes) {
    Table table =
        new Table(
                "worst_lines",
                "The worst lines with each colour",
                "Las peores líneas con cada color")
            .noting(
                "Up to {0} lines for each colour that score less than the player's other games with it,"
                    + " ranked by the most that they can be worth: the upper end of the 95% interval.",
                "Hasta {0} líneas por color que puntúan menos que sus demás partidas con ese color,"
                    + " ordenadas por lo más que pueden valer: el extremo superior del intervalo del 95%.",
                FOR_EACH_COLOR)
            .orSaying(
                Phrase.of(
                    "No line with {0} finished games or more scores less than the rest.",
                    "Ninguna línea con {0} partidas terminadas o más puntúa menos que el resto.",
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
            .filter(node -> node.games().outcomes().score() < usual)
            .sorted(Comparator.comparingDouble(node -> node.games().outcomes().high()))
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
}
