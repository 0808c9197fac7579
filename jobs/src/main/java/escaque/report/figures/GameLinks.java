package escaque.report.figures;

import java.util.List;

/**
 * The games behind a row of figures.
 *
 * @param places one for each game that the report holds, in the order in which to list them
 * @param total how many games there are in all, so that the page can say "3 of 6"
 */
public record GameLinks(List<GameAt> places, long total) {
  public static final GameLinks NONE = new GameLinks(List.of(), 0);

  /** The link of a row that is itself a game. */
  public static GameLinks to(long game, int ply) {
    return new GameLinks(List.of(new GameAt(game, ply)), 1);
  }
}
