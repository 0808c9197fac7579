package escaque.people;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Someone who played.
 *
 * @param name the fullest spelling, or the name that the alias file gives
 * @param spellings the most used first
 */
public record Person(String name, List<NameSpelling> spellings, Career career) {
  /** The most games first. */
  public static final Comparator<Person> BY_GAMES =
      Comparator.comparingLong(Person::games).reversed().thenComparing(Person::name);

  static Person of(String name, List<NameSpelling> spellings) {
    if (spellings.size() == 1) {
      return new Person(name, spellings, spellings.get(0).career());
    }
    Career career = new Career();
    spellings.forEach(spelling -> career.addAll(spelling.career()));
    List<NameSpelling> sorted = new ArrayList<>(spellings);
    sorted.sort(
        Comparator.comparingLong(NameSpelling::games).reversed().thenComparing(NameSpelling::text));
    return new Person(name, sorted, career);
  }

  public long games() {
    long games = 0;
    for (NameSpelling spelling : spellings) {
      games += spelling.games();
    }
    return games;
  }
}
