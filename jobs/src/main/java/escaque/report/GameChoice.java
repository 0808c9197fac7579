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

  /** A row's next game has the priority of the first of a row with this many times fewer games. */
  private static final double STEP = StrictMath.log(8);

  private record Candidate(long game, double priority) {}

  private GameChoice() {}

  /**
   * The ids of the games to hold: the first game of each row outside the explorer, whose rows are
   * too many, and then more for the rows with most games.
   */
  static List<Long> among(List<Table> tables) {
    List<Candidate> firsts = new ArrayList<>();
    List<Candidate> all = new ArrayList<>();
    for (Table table : tables) {
      boolean isOfGames =
          table.columns().stream().anyMatch(column -> column.id().equals(FILE.id()));
      for (Table.Row row : table.rows()) {
        List<GameAt> places = row.links().places();
        double size = StrictMath.log((double) row.links().total());
        if (!places.isEmpty() && table.view().shape() != Shape.EXPLORER) {
          firsts.add(new Candidate(places.get(0).game(), isOfGames ? Double.MAX_VALUE : size));
        }
        for (int index = 0; index < places.size(); index++) {
          all.add(new Candidate(places.get(index).game(), size - STEP * index));
        }
      }
    }
    return Stream.concat(byPriority(firsts).limit(MOST_FIRST_GAMES), byPriority(all))
        .distinct()
        .limit(MOST_GAMES)
        .toList();
  }

  private static Stream<Long> byPriority(List<Candidate> candidates) {
    return candidates.stream()
        .sorted(Comparator.comparingDouble(candidate -> -candidate.priority))
        .map(Candidate::game)
        .distinct();
  }
}
