package escaque.analysis.opening;

import escaque.rules.Notation;
import escaque.rules.San;
import escaque.text.Phrase;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names of the opening families in both languages. */
public final class OpeningFamilies {
  /** The Lichess table makes families of such branches as "London System, with Bd3". */
  private static final Pattern BRANCH =
      Pattern.compile("(.+)( Accepted| Declined|, with [NB]?[a-h][1-8])");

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
    Matcher parts = BRANCH.matcher(family);
    Phrase base = parts.matches() ? BY_ENGLISH.get(parts.group(1)) : null;
    return new Phrase(family, base == null ? family : base.spanish() + inSpanish(parts.group(2)));
  }

  private static String inSpanish(String branch) {
    return switch (branch) {
      case " Accepted" -> " aceptado";
      case " Declined" -> " rehusado";
      default -> ", con " + San.translate(branch.substring(", with ".length()), Notation.SPANISH);
    };
  }
}
