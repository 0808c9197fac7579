package escaque.select;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.concat_ws;

import escaque.analysis.opening.OpeningFamilies;
import escaque.people.PlayerName;
import escaque.text.UserError;
import org.apache.spark.sql.Column;

/**
 * Part of an opening's name. Words that start a family's name find that family alone, so that
 * "Sicilian" leaves out the English Opening's "Reversed Sicilian".
 */
record OpeningName(String words, boolean startsFamily) implements TextMatcher {
  private static final String BETWEEN = "\n";

  static OpeningName of(String text) {
    String words = spaced(text);
    if (words.isBlank()) {
      throw new UserError("--opening takes part of a name, such as Sicilian, not '" + text + "'");
    }
    return new OpeningName(
        words,
        OpeningFamilies.all().stream().anyMatch(name -> spaced(name.english()).startsWith(words)));
  }

  Column test() {
    return on(concat_ws(BETWEEN, col("opening"), col("variation")));
  }

  @Override
  public boolean passes(String name) {
    String family = name.split(BETWEEN, -1)[0];
    if (startsFamily) {
      return spaced(family).startsWith(words);
    }
    String spanish = OpeningFamilies.title(family).spanish() + name.substring(family.length());
    return spaced(name).contains(words) || spaced(spanish).contains(words);
  }

  /** Plain words with a space on both sides of each. */
  private static String spaced(String text) {
    String words = " " + PlayerName.plain(text).replace("defense", "defence") + " ";
    return words.replaceAll("[^\\p{L}\\p{N}]+", " ");
  }
}
