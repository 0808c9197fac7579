package escaque.analysis.opening;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Turns the ECO table's two names for a line into the name of a variation. */
final class OldNames {
  /** Words that the table adds to a family's name or leaves out at will. */
  private static final List<String> KINDS =
      List.of(" defence", " defense", " opening", " game", " attack", " system", " variation");

  /** The table files lines of many of today's families under these. */
  private static final Set<String> UMBRELLAS =
      Set.of(
          "king's pawn",
          "kp",
          "queen's pawn",
          "reti",
          "king's indian",
          "queen's gambit declined",
          "queen's gambit declined slav");

  /**
   * Old words, and what players say today; a filter by today's name must find the deeper lines too.
   */
  private static final List<List<String>> RESPELLED =
      List.of(
          List.of("Pelikan, ", "Sveshnikov (Pelikan), "),
          List.of("accelerated fianchetto", "accelerated Dragon"),
          List.of("Canal-Sokolsky attack", "Moscow variation"),
          List.of("Nimzovich-Rossolimo", "Rossolimo"),
          List.of("Fegatello attack", "Fried Liver (Fegatello) attack"),
          List.of("Wilkes Barre, ", "Traxler counter-attack, "),
          List.of("Gruenfeld", "Grünfeld"));

  private OldNames() {}

  /**
   * What the names say beyond the family: "Giuoco Piano" is kept, and "Sicilian defence" is not.
   */
  static String variation(Family family, String oldFamily, String oldVariation) {
    String first = key(head(oldFamily));
    String beyond =
        UMBRELLAS.contains(first) || family.isCalled(first) ? tail(oldFamily) : oldFamily;
    String variation =
        beyond + (beyond.isEmpty() || oldVariation.isEmpty() ? "" : ", ") + oldVariation;
    if (family.isCalled(key(head(variation)))) {
      variation = tail(variation);
    }
    for (List<String> words : RESPELLED) {
      variation = variation.replace(words.get(0), words.get(1));
    }
    while (variation.contains("  ")) {
      variation = variation.replace("  ", " ");
    }
    return capitalized(variation);
  }

  /** With a capital first letter, unless it starts with a move. */
  static String capitalized(String name) {
    return name.isEmpty() || isMove(name)
        ? name
        : Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  private static boolean isMove(String text) {
    return text.length() > 1 && Character.isDigit(text.charAt(1));
  }

  /** The text before the first comma that is outside brackets. */
  private static String head(String name) {
    int comma = name.indexOf(',');
    int open = name.indexOf('(');
    int end = open >= 0 && open < comma ? name.indexOf(',', name.indexOf(')')) : comma;
    return end < 0 ? name : name.substring(0, end);
  }

  private static String tail(String name) {
    return name.substring(Math.min(name.length(), head(name).length() + 1)).strip();
  }

  /** A name in lower case, without its brackets and its last word of kind. */
  static String key(String name) {
    String key = name.toLowerCase(Locale.ROOT);
    int open = key.indexOf(" (");
    if (open >= 0) {
      key = key.substring(0, open) + key.substring(key.indexOf(')') + 1);
    }
    for (String kind : KINDS) {
      if (key.endsWith(kind)) {
        return key.substring(0, key.length() - kind.length());
      }
    }
    return key;
  }
}
