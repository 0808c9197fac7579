package escaque.analysis.search;

import escaque.rules.Color;
import escaque.rules.Position;
import escaque.text.BadArgument;
import escaque.text.Phrase;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The men of two sides, whichever has White. It matches for the side that has the men named first,
 * and for White if both do.
 */
public final class MaterialSearch extends BoardSearch {
  private static final long serialVersionUID = 1L;
  private static final String SIDE = "K?((?:[QRBNP][*+?]?){0,15})";
  private static final Pattern SIGNATURE = Pattern.compile(SIDE + " *(?:VS?\\.?|-| ) *" + SIDE);

  private final MaterialRange first;
  private final MaterialRange second;

  private MaterialSearch(MaterialRange first, MaterialRange second) {
    this.first = first;
    this.second = second;
  }

  /** Reads a signature such as {@code KRPvKR} or {@code KRP*vKRP*}. */
  public static Search of(String signature) {
    Matcher sides = SIGNATURE.matcher(inEnglish(signature.strip().toUpperCase(Locale.ROOT)));
    if (!sides.matches()) {
      throw new BadArgument(
          new Phrase(
              "each side's men go in English letters, as in KRPvKR or KRP*vKRP*",
              "las piezas de cada bando van con letras españolas o inglesas, como en RTPvRT o"
                  + " KRP*vKRP*"));
    }
    return new MaterialSearch(new MaterialRange(sides.group(1)), new MaterialRange(sides.group(2)));
  }

  @Override
  public Search mirrored() {
    return this;
  }

  @Override
  int lastPossiblePly(SearchedGame game) {
    String end = game.finalMaterial();
    boolean isPossible =
        end == null
            || canEndWith(first, second, end, game.moves())
            || canEndWith(second, first, end, game.moves());
    return isPossible ? Integer.MAX_VALUE : -1;
  }

  @Override
  int sideIn(Position position) {
    for (int side = Color.WHITE; side <= Color.BLACK; side++) {
      if (first.fits(position, side) && second.fits(position, Color.opposite(side))) {
        return side;
      }
    }
    return NOT_FOUND;
  }

  @Override
  boolean canFollow(Position position) {
    return (first.canFollow(position, Color.WHITE) && second.canFollow(position, Color.BLACK))
        || (first.canFollow(position, Color.BLACK) && second.canFollow(position, Color.WHITE));
  }

  private static boolean canEndWith(
      MaterialRange white, MaterialRange black, String material, String moves) {
    int middle = material.indexOf('v');
    return white.canEndWith(material, 0, middle, moves)
        && black.canEndWith(material, middle + 1, material.length(), moves);
  }

  /**
   * R is a king only beside a letter that English lacks, and never beside one that Spanish lacks.
   */
  private static String inEnglish(String signature) {
    boolean isSpanish = signature.matches(".*[DTAC].*") && !signature.matches(".*[KQBN].*");
    return isSpanish
        ? signature
            .replace('R', 'K')
            .replace('D', 'Q')
            .replace('T', 'R')
            .replace('A', 'B')
            .replace('C', 'N')
        : signature;
  }
}
