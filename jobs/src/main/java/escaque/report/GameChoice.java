package escaque.report;

import static escaque.report.figures.SharedColumns.FILE;

import escaque.report.figures.GameAt;
import escaque.report.figures.Table;
import escaque.report.figures.View.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Chooses the games that the page of a large report holds, among those that its rows lead to. */
final class GameChoice {
  /** The page has room for about this many. */
  static final int MOST_GAMES = 6000;

  /** Rare rows may take this many, so that the common ones and the explorer still get several. */
  private static final int MOST_FIRST_GAMES = 4500;

  /** A row's next game is as urgent as the first of a row with this many times fewer games. */
  private static final double STEP = StrictMath.log(8);

  private record Wish(long game, double urgency) {}

  private GameChoice() {}

  /**
   * Their ids. Each row's first game comes before all else, but for the explorer's, of which there
   * are more than there is room for; after that, rows with more games get more.
   */
  static List<Long> among(List<Table> tables) {
    List<Wish> firsts = new ArrayList<>();
    List<Wish> all = new ArrayList<>();
    for (Table table : tables) {
      boolean isOfGames =
          table.columns().stream().anyMatch(column -> column.id().equals(FILE.id()));
      for (Table.Row row : table.rows()) {
        List<GameAt> places = row.links().places();
        double size = StrictMath.log((double) row.links().total());
        if (!places.isEmpty() && table.view().shape() != Shape.EXPLORER) {
          firsts.add(new Wish(places.get(0).game(), isOfGames ? Double.MAX_VALUE : size));
        }
        for (int index = 0; index < places.size(); index++) {
          all.add(new Wish(places.get(index).game(), size - STEP * index));
        }
      }
    }
    return Stream.concat(mostUrgent(firsts).limit(MOST_FIRST_GAMES), mostUrgent(all))
        .distinct()
        .limit(MOST_GAMES)
        .toList();
  }

  private static Stream<Long> mostUrgent(List<Wish> wishes) {
    return wishes.stream()
        .sorted(Comparator.comparingDouble(wish -> -wish.urgency))
        .map(Wish::game)
        .distinct();
  }
}
