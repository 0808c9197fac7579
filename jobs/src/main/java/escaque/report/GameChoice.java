package escaque.report;

import escaque.report.figures.GameAt;
import escaque.report.figures.Report;
import escaque.report.figures.Table;
import escaque.report.figures.View.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Chooses the games that the page of a large report holds, among those that its rows lead to. */
final class GameChoice {
  /** The page has room for about this many. */
  private static final int MOST_GAMES = 6000;

  /** A row's next game is as urgent as the first of a row with this many times fewer games. */
  private static final double STEP = Math.log(8);

  private record Wish(long game, double urgency) {}

  private GameChoice() {}

  /**
   * Their ids. Each row's first game comes before all else, but for the explorer's, of which there
   * are more than there is room for; after that, rows with more games get more.
   */
  static List<Long> among(List<Report.Chapter> chapters) {
    List<Wish> wishes = new ArrayList<>();
    for (Table table : chapters.stream().flatMap(chapter -> chapter.tables().stream()).toList()) {
      boolean isExplorer = table.view().shape() == Shape.EXPLORER;
      for (Table.Row row : table.rows()) {
        List<GameAt> places = row.links().places();
        double size = StrictMath.log((double) row.links().total());
        for (int index = 0; index < places.size(); index++) {
          boolean isFirst = index == 0 && !isExplorer;
          wishes.add(
              new Wish(places.get(index).game(), isFirst ? Double.MAX_VALUE : size - STEP * index));
        }
      }
    }
    wishes.sort(Comparator.comparingDouble(wish -> -wish.urgency));
    return wishes.stream().map(Wish::game).distinct().limit(MOST_GAMES).toList();
  }
}
