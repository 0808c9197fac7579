package escaque.select;

import escaque.text.Phrase;
import escaque.text.UserError;
import java.util.List;
import java.util.function.Function;

/** Options that pick from a fixed list. */
final class Choices {
  private Choices() {}

  /** The values whose ids these are, whatever their case and hyphens. */
  static <T> List<T> of(String option, List<String> texts, List<T> all, Function<T, String> id) {
    return texts.stream().map(text -> one(option, text, all, id)).distinct().toList();
  }

  static <T> T one(String option, String text, List<T> all, Function<T, String> id) {
    for (T value : all) {
      if (bare(id.apply(value)).equalsIgnoreCase(bare(text))) {
        return value;
      }
    }
    String ids = String.join(", ", all.stream().map(id).toList());
    throw new UserError(option + " takes one of " + ids + ", not '" + text + "'");
  }

  static <T> Phrase either(List<T> values, Function<T, Phrase> title) {
    return values.stream()
        .map(title)
        .reduce((one, other) -> Phrase.of("{0} or {1}", "{0} o {1}", one, other))
        .orElseThrow();
  }

  static Phrase quoted(List<String> texts) {
    return either(texts, text -> Phrase.of("\"{0}\"", "«{0}»", text));
  }

  private static String bare(String id) {
    return id.replaceAll("[-_ ]", "");
  }
}
