package escaque.people;

import escaque.console.Counts;
import escaque.people.TypedName.Match;
import escaque.text.UserError;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Whom a typed name means.
 *
 * @param fitting those who fit it, the most games first
 * @param taken those who are meant; empty if nobody fits, or if it is not clear who
 * @param others the rest of those who fit it or have its surname, the most alike first
 */
public record PlayerChoice(
    TypedName name, List<Person> fitting, List<Person> taken, List<Person> others) {
  /** A long career leaves a few games under spellings that too little is known of to join it. */
  private static final int GAMES_TO_A_STRAY = 100;

  private static final int MAX_LISTED = 20;
  private static final int MAX_LEFT_OUT = 5;

  public static PlayerChoice of(TypedName name, List<Person> people) {
    Map<Match, List<Person>> byMatch = new EnumMap<>(Match.class);
    for (Person person : people.stream().sorted(Person.BY_GAMES).toList()) {
      byMatch.computeIfAbsent(name.match(person), absent -> new ArrayList<>()).add(person);
    }
    List<Person> best = List.of();
    List<Person> fitting = new ArrayList<>();
    List<Person> others = new ArrayList<>();
    for (Match match :
        List.of(Match.SAME, Match.RESPELT, Match.LONGER, Match.SHORTER, Match.WORDS)) {
      List<Person> some = byMatch.getOrDefault(match, List.of());
      others.addAll(some);
      if (match != Match.WORDS || best.isEmpty()) {
        fitting.addAll(some);
        best = best.isEmpty() ? some : best;
      }
    }
    fitting.sort(Person.BY_GAMES);
    List<NameParts> surnames = name.surnamesAmong(fitting);
    byMatch.getOrDefault(Match.NONE, List.of()).stream()
        .filter(person -> TypedName.hasSurname(person, surnames))
        .forEach(others::add);
    List<Person> taken = meant(name, best, fitting);
    others.removeAll(taken);
    return new PlayerChoice(name, fitting, taken, others);
  }

  /** A name that fits several means the one whom it fits best, if no other has more games. */
  private static List<Person> meant(TypedName name, List<Person> best, List<Person> fitting) {
    if (fitting.size() <= 1 || fitting.stream().allMatch(one -> isAccountOf(name, one))) {
      return fitting;
    }
    Person first = fitting.get(0);
    long strays = fitting.stream().skip(1).mapToLong(Person::games).sum();
    if (strays == 0 && first.games() > 0 && best.contains(first)) {
      // The others are only in folded copies, as a bare surname beside the full name.
      return best;
    }
    boolean isClear =
        best.equals(List.of(first))
            || isOnlySpelt(name, first, fitting)
            || (!name.isOneWord()
                && best.contains(first)
                && first.games() >= GAMES_TO_A_STRAY * Math.max(1, strays));
    return isClear ? List.of(first) : List.of();
  }

  /** Chess sites take Chris and chris for one account. */
  private static boolean isAccountOf(TypedName name, Person person) {
    return PlayerName.isAccount(person.name()) && name.spells(person.name());
  }

  private static boolean isOnlySpelt(TypedName name, Person person, List<Person> fitting) {
    Predicate<Person> isSpelt =
        one -> one.spellings().stream().anyMatch(spelling -> name.spells(spelling.text()));
    return !PlayerName.isAccount(name.text())
        && fitting.stream().filter(isSpelt).toList().equals(List.of(person));
  }

  /** Stops if it is not clear who is meant, after listing those who fit. */
  public void requireClear(String option, Consumer<String> notes) {
    if (!fitting.isEmpty() && taken.isEmpty()) {
      fitting.stream().limit(MAX_LISTED).forEach(person -> notes.accept("  " + describe(person)));
      if (fitting.size() > MAX_LISTED) {
        notes.accept("  " + more(fitting.size() - MAX_LISTED));
      }
      throw new UserError(
          option
              + " '"
              + name.text()
              + "' fits these "
              + Counts.grouped(fitting.size())
              + " people; type more of the name, or one spelling as in "
              + option
              + " \""
              + TypedName.exactly(fitting.get(0).name())
              + "\", and repeat "
              + option
              + " to take several");
    }
  }

  /** What was taken and what was left out, less the people whom other names took. */
  public List<String> notes(String option, Collection<Person> allTaken) {
    if (taken.isEmpty()) {
      String nobody = option + " '" + name.text() + "' fits nobody.";
      return others.isEmpty() ? List.of() : List.of(nobody + " Near it: " + list(others) + ".");
    }
    List<String> spellings = new ArrayList<>();
    for (Person person : taken) {
      for (NameSpelling spelling : person.spellings()) {
        spellings.add(quoted(spelling.text()) + " (" + games(spelling.games()) + ")");
      }
    }
    String took = option + " '" + name.text() + "' took " + String.join(", ", spellings) + ".";
    List<Person> left = others.stream().filter(other -> !allTaken.contains(other)).toList();
    return left.isEmpty() ? List.of(took) : List.of(took, "It left out " + list(left) + ".");
  }

  private static String list(List<Person> people) {
    String listed =
        people.stream()
            .limit(MAX_LEFT_OUT)
            .map(PlayerChoice::describe)
            .collect(Collectors.joining(", "));
    return people.size() <= MAX_LEFT_OUT
        ? listed
        : listed + " " + more(people.size() - MAX_LEFT_OUT);
  }

  private static String more(int people) {
    return "and " + Counts.grouped(people) + " more, whom `db players` lists";
  }

  private static String describe(Person person) {
    Career career = person.career();
    return quoted(person.name())
        + " ("
        + games(person.games())
        + (career.years().isEmpty() ? "" : ", " + career.years())
        + (career.peak() == 0 ? "" : ", peak " + career.peak())
        + ")";
  }

  private static String games(long games) {
    return games == 0 ? "only in folded copies" : Counts.count(games, "game");
  }

  private static String quoted(String name) {
    return '"' + name + '"';
  }
}
