package escaque.select;

import escaque.text.Phrase;
import escaque.text.SpanishTitles;
import escaque.text.UserError;
import java.util.List;
import java.util.function.Function;

/** Options that pick from a fixed list. */
final class Choices {
  private Choices() {}

  static <T> List<T> of(
      String option,
      List<String> texts,
      List<T> all,
      Function<T, String> id,
      Function<T, Phrase> title) {
    return texts.stream().map(text -> one(option, text, all, id, title)).distinct().toList();
  }

  /** The value with that id, whatever its case and separators, or with that Spanish title. */
  static <T> T one(
      String option, String text, List<T> all, Function<T, String> id, Function<T, Phrase> title) {
    Phrase offered =
        new Phrase(
            String.join(", ", all.stream().map(id).toList()), SpanishTitles.list(all, title));
    return all.stream()
        .filter(value -> bare(id.apply(value)).equalsIgnoreCase(bare(text)))
        .findFirst()
        .or(() -> SpanishTitles.find(text, all, title))
        .orElseThrow(
            () ->
                new UserError(
                    Phrase.of(
                        "{0} takes one of {1}, not '{2}'",
                        "{0} no admite '{2}'; elija entre {1}", option, offered, text)));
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
