package escaque.report.explorer;

import escaque.report.counter.Counter;
import escaque.report.game.ReportedGame;
import escaque.text.Words;
import java.util.ArrayList;
import java.util.List;

/** The first moves of some of the counted games. Which games depends only on their ids. */
public final class OpeningSample implements Counter {
  /** About this many games are sampled. */
  public static final int GAMES = 25_000;

  private static final long serialVersionUID = 1L;

  /** Each is the report's side in a game, and then the game's first moves. */
  private final ArrayList<int[]> beginnings = new ArrayList<>();

  /** Whether a game is in the sample of this many. */
  public static boolean includes(long id, long counted) {
    return Words.slot(id, 31) <= (double) GAMES / counted * Integer.MAX_VALUE;
  }

  public void add(ReportedGame game) {
    int plies = ExplorerPositions.depthOf(game);
    if (plies > 0) {
      int[] beginning = new int[1 + plies];
      beginning[0] = game.side();
      System.arraycopy(game.played().moves(plies), 0, beginning, 1, plies);
      beginnings.add(beginning);
    }
  }

  @Override
  public void merge(Counter other) {
    beginnings.addAll(((OpeningSample) other).beginnings);
  }

  List<int[]> beginnings() {
    return beginnings;
  }
}
