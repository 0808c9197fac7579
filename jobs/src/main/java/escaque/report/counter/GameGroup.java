package escaque.report.counter;

import escaque.report.figures.GameLinks;
import escaque.report.game.ReportedGame;

/** The games of one row of a table: how they came out, and which they are. */
public record GameGroup(Outcomes outcomes, GameList list) implements Counters {
  public GameGroup() {
    this(new Outcomes(), new GameList());
  }

  /** Counts a game from the report's side, to be opened after this many half-moves. */
  public void add(ReportedGame game, int ply) {
    outcomes.add(game);
    list.add(game, ply);
  }

  public long games() {
    return list.games();
  }

  public GameLinks links() {
    return list.links();
  }
}
