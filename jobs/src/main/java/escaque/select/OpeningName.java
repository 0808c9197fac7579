package escaque.select;

import escaque.analysis.opening.OpeningFamilies;
import escaque.analysis.opening.Variations;
import escaque.people.PlayerName;
import escaque.store.rows.Row;
import escaque.store.schema.Column;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Part of an opening's name, in either language. Words that start a family's name find that family
 * alone, so that "Sicilian" leaves out the English Opening's "Reversed Sicilian".
 */
record OpeningName(String words, boolean startsFamily) implements RowTest {
  private static final String BETWEEN = "\n";

  /** "Defensa siciliana" is also known as "siciliana". */
  private static final Pattern SPANISH_KIND =
      Pattern.compile("^ (apertura|defensa) (de los |de la |del |de )?");

  /** After a family's name these name no variation: the English attack is a Sicilian. */
  private static final Pattern KIND_ALONE =
      Pattern.compile(
          " (attack|defence|gambit|system|variation|ataque|defensa|gambito|sistema|variante) ");

  static OpeningName of(String text) {
    String words = spaced(text);
    if (words.isBlank()) {
      throw new UserError(
          Phrase.of(
              "--opening takes part of a name, such as Sicilian, not '{0}'",
              "--opening admite parte de un nombre, como Siciliana, no '{0}'", text));
    }
    return new OpeningName(
        words, OpeningFamilies.all().stream().anyMatch(family -> starts(family, words)));
  }

  @Override
  public BooleanSupplier on(Row row) {
    Supplier<String> family = row.meaning(Column.OPENING, Function.identity());
    Supplier<String> variation =
        row.meaning(Column.VARIATION, name -> name.isEmpty() ? "" : BETWEEN + name);
    Map<String, Map<String, Boolean>> answers = new HashMap<>();
    return () -> {
      String own = family.get();
      return answers
          .computeIfAbsent(own, unused -> new HashMap<>())
          .computeIfAbsent(variation.get(), rest -> passes(own + rest));
    };
  }

  boolean passes(String name) {
    String[] parts = (name + BETWEEN).split(BETWEEN, -1);
    Phrase family = OpeningFamilies.title(parts[0]);
    if (startsFamily) {
      return starts(family, words);
    }
    Phrase variation = Variations.title(parts[1]);
    if (holds(family.english() + ' ' + variation.english(), words)
        || holds(family.spanish() + ' ' + variation.spanish(), words)) {
      return true;
    }
    // As in "Sicilian Najdorf" or "española berlinesa".
    for (int cut = words.indexOf(' ', 1);
        cut < words.length() - 1;
        cut = words.indexOf(' ', cut + 1)) {
      String rest = words.substring(cut);
      if (starts(family, words.substring(0, cut + 1))
          && !KIND_ALONE.matcher(rest).matches()
          && (holds(variation.english(), rest) || holds(variation.spanish(), rest))) {
        return true;
      }
    }
    return false;
  }

  private static boolean starts(Phrase family, String words) {
    String spanish = spaced(family.spanish());
    return spaced(family.english()).startsWith(words)
        || spanish.startsWith(words)
        || SPANISH_KIND.matcher(spanish).replaceFirst(" ").startsWith(words);
  }

  private static boolean holds(String name, String words) {
    return spaced(name).contains(words);
  }

  /** Plain words with a space on both sides of each. */
  private static String spaced(String text) {
    String words = " " + PlayerName.plain(text).replace("defense", "defence") + " ";
    return words.replaceAll("[^\\p{L}\\p{N}]+", " ");
  }
}
