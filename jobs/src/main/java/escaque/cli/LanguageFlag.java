package escaque.cli;

import escaque.text.Language;
import java.util.List;

/** The option that every command takes. */
final class LanguageFlag extends Flags {
  static final String NAME = "--lang";

  LanguageFlag() {
    option(NAME + " en|es", Language.class, "The language of messages, pages and comments.");
  }

  /** Read before the line is parsed, so that a mistake in the line is told in that language too. */
  static Language in(List<String> args) {
    Language language = Language.EN;
    for (int at = 0; at < args.size() && !args.get(at).equals("--"); at++) {
      boolean isSeparate = args.get(at).equals(NAME) && at + 1 < args.size();
      String option = isSeparate ? NAME + '=' + args.get(at + 1) : args.get(at);
      if (option.equalsIgnoreCase(NAME + "=es")) {
        language = Language.ES;
      }
    }
    return language;
  }
}
