package escaque.text;

import java.io.Serializable;
import java.util.List;

/** Words in both languages. Keeping them side by side means that neither can go missing. */
public record Phrase(String english, String spanish) implements Serializable {
  /**
   * Fills each {@code {0}} to {@code {9}} with that argument. An argument that is a phrase is given
   * in the same language; the text of an argument is never read as a pattern.
   */
  public static Phrase of(String english, String spanish, Object... arguments) {
    return new Phrase(fill(english, Language.EN, arguments), fill(spanish, Language.ES, arguments));
  }

  /** Text that is the same in both languages, such as a file's name. */
  public static Phrase same(String text) {
    return new Phrase(text, text);
  }

  public static Phrase join(String separator, List<Phrase> parts) {
    return new Phrase(
        String.join(separator, parts.stream().map(Phrase::english).toList()),
        String.join(separator, parts.stream().map(Phrase::spanish).toList()));
  }

  public Phrase plus(Phrase next) {
    return new Phrase(english + next.english, spanish + next.spanish);
  }

  public String in(Language language) {
    return language == Language.ES ? spanish : english;
  }

  private static String fill(String pattern, Language language, Object[] arguments) {
    StringBuilder text = new StringBuilder(pattern.length() + 32);
    int at = 0;
    for (int open = pattern.indexOf('{'); open >= 0; open = pattern.indexOf('{', open + 1)) {
      if (pattern.startsWith("}", open + 2) && Character.isDigit(pattern.charAt(open + 1))) {
        Object argument = arguments[pattern.charAt(open + 1) - '0'];
        text.append(pattern, at, open);
        text.append(argument instanceof Phrase phrase ? phrase.in(language) : argument);
        at = open + 3;
      }
    }
    return text.append(pattern, at, pattern.length()).toString();
  }
}
