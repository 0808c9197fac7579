package escaque.analysis.annotation;

import static escaque.analysis.annotation.Annotations.NONE;

import escaque.pgn.Game;
import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Chess.com's archives write a tenth of the time spent as the {@code [%clk]} of a daily game. Its
 * older files, and games in progress, write the time left.
 */
final class DailyClocks {
  private static final int SCALE = 10;

  /** The seconds for each move, from a day up to the most that fit an int of milliseconds. */
  private static final Pattern DAILY = Pattern.compile("1/([89]\\d{4}|1?\\d{6})(:0)?");

  private DailyClocks() {}

  /** Turns such clocks into the time left and the time spent; false if the game has none. */
  static boolean correct(Game game, PlyValues clocks, PlyValues moveTimes) {
    int allowed = millisForEachMove(game.tags());
    if (allowed == NONE || !holdTimeSpent(clocks, game.plies(), allowed)) {
      return false;
    }
    for (int index = 0; index < game.plies(); index++) {
      if (clocks.at(index) != NONE) {
        long spent = (long) SCALE * clocks.at(index);
        moveTimes.set(index, spent > Integer.MAX_VALUE ? NONE : (int) spent);
        // A player on holiday may take longer than allowed, and the clock then stands still.
        clocks.replace(index, spent > allowed ? NONE : (int) (allowed - spent));
      }
    }
    return true;
  }

  private static int millisForEachMove(Tags tags) {
    int index = tags.indexOf(Tag.TIME_CONTROL);
    if (index == Tags.ABSENT || tags.bytes()[tags.valueStart(index) + 1] != '/') {
      return NONE;
    }
    Matcher daily = DAILY.matcher(tags.value(index));
    return daily.matches() && Venue.isChessCom(tags)
        ? 1000 * Integer.parseInt(daily.group(1))
        : NONE;
  }

  /** Nobody makes most of their moves with under a tenth of the time left. */
  private static boolean holdTimeSpent(PlyValues clocks, int plies, int allowed) {
    int balance = 0;
    for (int index = 0; index < plies; index++) {
      int clock = clocks.at(index);
      balance += clock == NONE ? 0 : clock <= allowed / SCALE ? 1 : -1;
    }
    return balance > 0;
  }
}
