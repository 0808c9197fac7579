package escaque.select;

import escaque.rules.Color;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Squares;
import escaque.text.UserError;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The men of two sides, whichever has White.
 *
 * @param one a side's count of each role but the king, at four bits a role
 * @param men how many there are in all, with the kings
 */
record MaterialSearch(int one, int other, int men) implements Search {
  private static final Pattern SIGNATURE =
      Pattern.compile("K?([QRBNP]{0,15}) *(?:VS?\\.?|-| ) *K?([QRBNP]{0,15})");

  /** Reads a signature such as {@code KRPvKR}. */
  static MaterialSearch of(String signature) {
    Matcher sides = SIGNATURE.matcher(signature.strip().toUpperCase(Locale.ROOT));
    if (!sides.matches()) {
      throw new UserError(
          "--material takes each side's men in English letters, as in KRPvKR, not '"
              + signature
              + "'");
    }
    int men = 2 + sides.group(1).length() + sides.group(2).length();
    return new MaterialSearch(counts(sides.group(1)), counts(sides.group(2)), men);
  }

  @Override
  public boolean isFoundIn(Position position) {
    if (Squares.count(position.occupied()) != men) {
      return false;
    }
    int white = counts(position, Color.WHITE);
    int black = counts(position, Color.BLACK);
    return (white == one && black == other) || (white == other && black == one);
  }

  @Override
  public boolean canFollow(Position position) {
    return Squares.count(position.occupied()) >= men;
  }

  private static int counts(String letters) {
    return letters.chars().map(letter -> 1 << (4 * Role.ofLetter((char) letter))).sum();
  }

  private static int counts(Position position, int color) {
    int counts = 0;
    for (int role = Role.PAWN; role < Role.KING; role++) {
      counts += Squares.count(position.pieces(color, role)) << (4 * role);
    }
    return counts;
  }
}
