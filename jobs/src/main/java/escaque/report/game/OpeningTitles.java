package escaque.report.game;

import escaque.analysis.opening.OpeningFamilies;
import escaque.analysis.opening.Variations;
import escaque.text.Phrase;
import org.jspecify.annotations.Nullable;

/** The stored name of an opening in both languages. */
public final class OpeningTitles {
  private OpeningTitles() {}

  /** The family and, after a colon, the variation. */
  public static Phrase of(String family, @Nullable String variation) {
    Phrase title = OpeningFamilies.title(family);
    return variation == null
        ? title
        : Phrase.of("{0}: {1}", "{0}: {1}", title, Variations.title(variation));
  }
}
