package escaque.analysis;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The first period of a time control.
 *
 * @param moves the moves to be made in the period, or 0 if it lasts the whole game
 * @param initial the period's time in seconds, as the standard reads a number with no unit
 * @param increment the seconds added with each move
 * @param mayBeMinutes whether the initial time has no unit and is few enough to be minutes
 */
public record TimeControl(int moves, double initial, double increment, boolean mayBeMinutes) {
  private static final int TYPICAL_MOVES = 40;
  private static final int MINUTE = 60;

  /** No period over the board lasts longer. */
  private static final int MOST_MINUTES = 180;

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
    Matcher period = PERIOD.matcher(text);
    if (!period.matches()) {
      return null;
    }
    int moves = period.group(1) == null ? 0 : Integer.parseInt(period.group(1));
    String unit = period.group(4) != null ? period.group(4) : period.group(2) != null ? "m" : "s";
    double initial = Double.parseDouble(period.group(3)) * secondsIn(unit);
    double increment = increment(period.group(5));
    // "40 moves in 2 hours" is not 40 seconds, nor is "1:30:00" one; "300 d5" has a delay.
    boolean meansMore = period.group(4) == null && period.group(5).matches(" ?[a-ce-z/].*");
    boolean isClockFace = moves == 0 && period.group(5).startsWith(":");
    boolean hasUnit = period.group(4) != null || period.group(2) != null;
    return initial + increment == 0 || meansMore || isClockFace
        ? null
        : new TimeControl(moves, initial, increment, !hasUnit && initial <= MOST_MINUTES);
  }

  TimeControl inMinutes() {
    return new TimeControl(moves, MINUTE * initial, increment, false);
  }

  Speed speed() {
    double periods = moves == 0 ? 1 : Math.max(1, (double) TYPICAL_MOVES / moves);
    return Speed.ofFortyMoves(initial * periods + TYPICAL_MOVES * increment);
  }

  /** Whether a first clock is nearer, as a ratio, to the initial time read as minutes. */
  boolean isNearerInMinutes(double seconds) {
    return seconds * seconds > (initial + increment) * (MINUTE * initial + increment);
  }

  /**
   * Whether people would mean minutes. Fractions are for engines, and whole minutes written as
   * seconds, such as {@code 120+1}, come with a small increment.
   */
  boolean looksLikeMinutes() {
    if (initial % 1 != 0 || increment % 1 != 0 || initial == MOST_MINUTES) {
      return false;
    }
    return moves > 0 ? moves >= TYPICAL_MOVES / 2 : initial % MINUTE != 0 || increment >= 10;
  }

  /** Whether servers have this control in seconds, as they have 15+0 and 10 but not 10+5. */
  boolean isOfferedOnline() {
    return initial % 15 == 0 || (initial >= 10 && increment < 2);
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
