package escaque.problem;

import escaque.text.Phrase;
import org.jspecify.annotations.Nullable;

/** What is wrong and what to do about it, apart from where. */
public record Finding(Code code, Phrase reason, @Nullable Phrase help) {
  static Finding of(Code code, String english, String spanish, Object... arguments) {
    return new Finding(code, Phrase.of(english, spanish, arguments), null);
  }

  Finding withHelp(String english, String spanish, Object... arguments) {
    return new Finding(code, reason, Phrase.of(english, spanish, arguments));
  }
}
