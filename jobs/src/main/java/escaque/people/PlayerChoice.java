package escaque.people;

import escaque.console.Counts;
import escaque.console.Noun;
import escaque.people.TypedName.Match;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Whom a typed name means.
 *
 * @param fitting those who fit it, the most games first
 * @param taken those who are meant; empty if nobody fits, or if it is not clear who
 * @param others the rest of those who fit it or have its surname, the most alike first
 */
public record PlayerChoice(
    TypedName name, List<Person> fitting, List<Person> taken, List<Person> others) {
  /**
   * A person with this many times the games of all the others who fit is the one meant. The others
   * are then mostly that person too, under spellings with too few games to be joined.
   */
  private static final int CLEAR_LEAD_FACTOR = 100;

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
    long otherGames = fitting.stream().skip(1).mapToLong(Person::games).sum();
    if (otherGames == 0 && first.games() > 0 && best.contains(first)) {
      // The others are only in folded copies, as a bare surname beside the full name.
      return best;
    }
    boolean isClear =
        best.equals(List.of(first))
            || isOnlySpelt(name, first, fitting)
            || (!name.isOneWord()
                && best.contains(first)
                && first.games() >= CLEAR_LEAD_FACTOR * Math.max(1, otherGames));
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
  public void requireClear(String option, Consumer<Phrase> notes) {
    if (!fitting.isEmpty() && taken.isEmpty()) {
      fitting.stream()
          .limit(MAX_LISTED)
          .forEach(person -> notes.accept(Phrase.same("  ").plus(describe(person))));
      if (fitting.size() > MAX_LISTED) {
        notes.accept(Phrase.same("  ").plus(more(fitting.size() - MAX_LISTED)));
      }
      throw new UserError(
          Phrase.of(
              "{0} '{1}' fits these {2} people; type more of the name, or one spelling as in {0}"
                  + " \"{3}\", and repeat {0} to take several",
              "{0} '{1}' coincide con estas {2} personas; escriba más del nombre, o una grafía"
                  + " exacta como en {0} \"{3}\", y repita {0} para elegir a varias",
              option,
              name.text(),
              Counts.number(fitting.size()),
              TypedName.exactly(fitting.get(0).name())));
    }
  }

  /** What was taken and what was left out, less the people whom other names took. */
  public List<Phrase> notes(String option, Collection<Person> allTaken) {
    if (taken.isEmpty()) {
      Phrase nobody =
          Phrase.of(
              "{0} '{1}' fits nobody.", "{0} '{1}' no coincide con nadie.", option, name.text());
      return others.isEmpty()
          ? List.of()
          : List.of(
              Phrase.of("{0} Near it: {1}.", "{0} Nombres parecidos: {1}.", nobody, list(others)));
    }
    List<Phrase> spellings = new ArrayList<>();
    for (Person person : taken) {
      for (NameSpelling spelling : person.spellings()) {
        spellings.add(quoted(spelling.text(), games(spelling.games())));
      }
    }
    Phrase took =
        Phrase.of(
            "{0} '{1}' took {2}.",
            "{0} '{1}' incluye {2}.", option, name.text(), Phrase.join(", ", spellings));
    List<Person> left = others.stream().filter(other -> !allTaken.contains(other)).toList();
    return left.isEmpty()
        ? List.of(took)
        : List.of(took, Phrase.of("It left out {0}.", "No incluye {0}.", list(left)));
  }

  private static Phrase list(List<Person> people) {
    Phrase listed =
        Phrase.join(", ", people.stream().limit(MAX_LEFT_OUT).map(PlayerChoice::describe).toList());
    return people.size() <= MAX_LEFT_OUT
        ? listed
        : Phrase.join(" ", List.of(listed, more(people.size() - MAX_LEFT_OUT)));
  }

  private static Phrase more(int people) {
    return Phrase.of(
        "and {0} more, whom `db players` lists",
        "y {0} más, que salen en `db players`", Counts.number(people));
  }

  private static Phrase describe(Person person) {
    Career career = person.career();
    List<Phrase> facts = new ArrayList<>(List.of(games(person.games())));
    if (!career.years().isEmpty()) {
      facts.add(Phrase.same(career.years()));
    }
    if (career.peak() != 0) {
      facts.add(Phrase.of("peak {0}", "Elo máximo {0}", career.peak()));
    }
    return quoted(person.name(), Phrase.join(", ", facts));
  }

  private static Phrase games(long games) {
    return games == 0
        ? new Phrase("only in folded copies", "solo en copias duplicadas")
        : Noun.GAME.counted(games);
  }

  private static Phrase quoted(String name, Phrase facts) {
    return Phrase.of("\"{0}\" ({1})", "\"{0}\" ({1})", name, facts);
  }
}
