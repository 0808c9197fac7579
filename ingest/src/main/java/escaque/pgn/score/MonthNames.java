package escaque.pgn.score;

import escaque.rules.Notation;
import java.text.Normalizer;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The names of the months in the languages of {@link Notation}, as the JDK knows them. */
public final class MonthNames {
  /** What {@link #month} gives for any other word. */
  public static final int NONE = 0;

  private static final int SHORTEST_ABBREVIATION = 3;
  private static final List<String> ROMAN =
      List.of("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII");

  /** Each name and its month, with English and Spanish first. */
  private static final Map<String, Integer> MONTHS = new LinkedHashMap<>();

  static {
    for (Notation notation : Notation.values()) {
      Locale language = Locale.forLanguageTag(notation.code());
      for (Month month : Month.values()) {
        for (TextStyle style :
            List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT)) {
          MONTHS.putIfAbsent(plain(month.getDisplayName(style, language)), month.getValue());
        }
      }
    }
    // German typed without its umlaut, Austrian German, and the Spanish of Peru and Uruguay.
    MONTHS.putAll(Map.of("maerz", 3, "janner", 1, "setiembre", 9));
  }

  private MonthNames() {}

  /**
   * The month, from 1, of a name, of an abbreviation that fits one month, or of a Roman numeral.
   */
  public static int month(String word) {
    if (ROMAN.contains(word) || word.length() < SHORTEST_ABBREVIATION) {
      return ROMAN.indexOf(word) + 1;
    }
    String name = plain(word);
    Integer exact = MONTHS.get(name);
    if (exact != null) {
      return exact;
    }
    int found = NONE;
    for (Map.Entry<String, Integer> month : MONTHS.entrySet()) {
      if (month.getKey().startsWith(name)) {
        if (found != NONE && found != month.getValue()) {
          return NONE;
        }
        found = month.getValue();
      }
    }
    return found;
  }

  /** In lower case, with no accents and no dot. */
  private static String plain(String word) {
    StringBuilder letters = new StringBuilder();
    Normalizer.normalize(word.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
        .codePoints()
        .filter(Character::isLetter)
        .forEach(letters::appendCodePoint);
    return letters.toString();
  }
}
