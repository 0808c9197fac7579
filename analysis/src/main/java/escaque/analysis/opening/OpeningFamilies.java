package escaque.analysis.opening;

import escaque.rules.Notation;
import escaque.rules.San;
import escaque.text.Phrase;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The names of the opening families in both languages. */
public final class OpeningFamilies {
  private static final Map<String, Phrase> BY_ENGLISH = new LinkedHashMap<>();

  static {
    for (Family family : Family.readAll()) {
      BY_ENGLISH.put(family.title().english(), family.title());
    }
  }

  private OpeningFamilies() {}

  /** Every family of the built-in book. */
  public static List<Phrase> all() {
    return List.copyOf(BY_ENGLISH.values());
  }

  /** The names of a family; one that only another table knows keeps its name in both languages. */
  public static Phrase title(String family) {
    Phrase title = BY_ENGLISH.get(family);
    if (title != null) {
      return title;
    }
    // The Lichess table has families such as "London System, with Bd3".
    String[] baseAndMove = family.split(", with ", 2);
    Phrase base = BY_ENGLISH.get(baseAndMove[0]);
    return new Phrase(
        family, base == null ? family : base.spanish() + ", con " + inSpanish(baseAndMove[1]));
  }

  private static String inSpanish(String detail) {
    return detail.matches("[KQRBN][a-h][1-8]") ? San.translate(detail, Notation.SPANISH) : detail;
  }
}
