package escaque.text;

import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds a value by its Spanish title, whatever the case, accents, hyphens and plurals. */
public final class SpanishTitles {
  private SpanishTitles() {}

  /** The value with that title, or else the only one whose title has those words: "ahogado". */
  public static <T> Optional<T> find(String text, List<T> all, Function<T, Phrase> title) {
    List<String> typed = words(text);
    List<T> fitting =
        all.stream()
            .filter(
                value ->
                    Collections.indexOfSubList(words(title.apply(value).spanish()), typed) >= 0)
            .toList();
    return fitting.stream()
        .filter(value -> fitting.size() == 1 || words(title.apply(value).spanish()).equals(typed))
        .findFirst();
  }

  /** The titles, as a message offers them. */
  public static <T> String list(List<T> all, Function<T, Phrase> title) {
    return String.join(", ", all.stream().map(title).map(Phrase::spanish).toList())
        .toLowerCase(Locale.ROOT);
  }

  private static List<String> words(String text) {
    String plain =
        Normalizer.normalize(text, Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .toLowerCase(Locale.ROOT);
    return Stream.of(plain.strip().split("[-_\\s]+", -1))
        .map(word -> word.replaceFirst("s$", ""))
        .toList();
  }
}
