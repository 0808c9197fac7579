package escaque.console;

import escaque.text.Language;
import escaque.text.Phrase;

/** Numbers that are not negative, as people read them. */
public final class Counts {
  private Counts() {}

  /** Groups thousands by hand: loading the locale data would add a tenth to a short check. */
  public static String grouped(long number, Language language) {
    StringBuilder digits = new StringBuilder().append(number);
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, language == Language.ES ? '.' : ',');
    }
    return digits.toString();
  }

  /** The number as each language groups its digits. */
  public static Phrase number(long number) {
    return new Phrase(grouped(number, Language.EN), grouped(number, Language.ES));
  }
}
