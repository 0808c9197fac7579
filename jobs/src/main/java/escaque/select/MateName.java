package escaque.select;

import escaque.analysis.mate.MatePattern;
import escaque.analysis.mate.MatePatterns;
import escaque.people.PlayerName;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a mate pattern by its id, or by its name in either language: "back rank", "pasillo". */
public final class MateName {
  private static final Pattern FILLER =
      Pattern.compile("\\b(mate|de|del|la|los|el|con|por|al|a)\\b|['’]s\\b");

  private MateName() {}

  public static MatePattern find(String text) {
    String key = key(text);
    return MatePatterns.ALL.stream()
        .filter(pattern -> key(pattern.id()).equals(key))
        .findFirst()
        .or(
            () ->
                MatePatterns.ALL.stream()
                    .filter(pattern -> keys(pattern).contains(key))
                    .findFirst())
        .orElseGet(
            () ->
                Choices.one("--mate", text, MatePatterns.ALL, MatePattern::id, MatePattern::title));
  }

  /** A title may hold a second name in brackets, as "Mate del pasillo (del tubo)" does. */
  private static List<String> keys(MatePattern pattern) {
    return Stream.of(pattern.title().english(), pattern.title().spanish())
        .flatMap(title -> Stream.concat(Stream.of(title), Stream.of(title.split("[()]", -1))))
        .map(MateName::key)
        .filter(key -> !key.isEmpty())
        .toList();
  }

  private static String key(String name) {
    String words = FILLER.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
    return PlayerName.plain(words).replaceAll("[^\\p{L}\\p{N}]", "");
  }
}
