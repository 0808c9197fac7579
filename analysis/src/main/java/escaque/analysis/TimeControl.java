package escaque.analysis;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The first period of a time control.
 *
 * @param moves the moves to be made in the period, or 0 if it lasts the whole game
 */
public record TimeControl(int moves, long initialMillis, long incrementMillis, Speed speed) {
  private static final int TYPICAL_MOVES = 40;
  private static final String NUMBER = "(\\d{1,8}(?:\\.\\d{1,6})?)";
  private static final String UNIT =
      " ?(''|\"|'|(?:days?|d[ií]as?|h(?:ours?|oras?|rs?)?|m(?:in(?:ut[eo])?s?)?"
          + "|s(?:e[cg](?:ond|undo)?s?)?)\\b\\.?)?";

  /** As in 40/7200:1800+30, *180, G/90+30, 90 min/40 + 30 min + 30 s and 15'+10". */
  private static final Pattern PERIOD =
      Pattern.compile("(?:(\\d{1,3})/|(g/?)|\\*)?" + NUMBER + UNIT + "(?![\\d.])(.*)");

  /** An increment ends its period; a later one counts only if its unit says that it is seconds. */
  private static final Pattern INCREMENT =
      Pattern.compile("^ ?[+|] ?" + NUMBER + "(?:$|:)|[+|] ?" + NUMBER + " ?(?:''|\"|s)");

  /** Reads a TimeControl tag in the standard's form or in words; none if it is neither. */
  public static @Nullable TimeControl parse(String value) {
    String text = value.strip().toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
    if (text.equals("-")) {
      return new TimeControl(0, 0, 0, Speed.CORRESPONDENCE);
    }
    Matcher period = PERIOD.matcher(text);
    if (!period.matches()) {
      return null;
    }
    int moves = period.group(1) == null ? 0 : Integer.parseInt(period.group(1));
    String unit = period.group(4) != null ? period.group(4) : period.group(2) != null ? "m" : "s";
    double initial = Double.parseDouble(period.group(3)) * secondsIn(unit);
    double increment = increment(period.group(5));
    double periods = moves == 0 ? 1 : Math.max(1, (double) TYPICAL_MOVES / moves);
    double forTypicalGame = initial * periods + TYPICAL_MOVES * increment;
    // "40 moves in 2 hours" is not 40 seconds, nor is "1:30:00" one; "300 d5" has a delay.
    boolean meansMore = period.group(4) == null && period.group(5).matches(" ?[a-ce-z/].*");
    boolean isClockFace = moves == 0 && period.group(5).startsWith(":");
    return forTypicalGame == 0 || meansMore || isClockFace
        ? null
        : new TimeControl(
            moves,
            Math.round(1000 * initial),
            Math.round(1000 * increment),
            Speed.ofFortyMoves(forTypicalGame));
  }

  private static double increment(String afterInitialTime) {
    Matcher increment = INCREMENT.matcher(afterInitialTime);
    return increment.find()
        ? Double.parseDouble(increment.group(increment.group(1) != null ? 1 : 2))
        : 0;
  }

  private static int secondsIn(String unit) {
    return switch (unit.equals("''") ? 's' : unit.charAt(0)) {
      case 'd' -> 86_400;
      case 'h' -> 3600;
      case 'm', '\'' -> 60;
      default -> 1;
    };
  }
}
