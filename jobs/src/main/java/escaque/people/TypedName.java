package escaque.people;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A name as a user typed it, and how well stored names fit it. */
public final class TypedName {
  /** Worst first. */
  enum Match {
    NONE,
    /** The stored name has the words, but as given names, a second surname or part of a team. */
    WORDS,
    /**
     * The stored name says less, as So,W does for Wesley So, or it is less sure that it has the
     * surname.
     */
    SHORTER,
    /** The stored name says more, as Tal, Mikhail does for Tal. */
    LONGER,
    RESPELT,
    SAME
  }

  private static final String EXACT = "=";

  private final String text;
  private final String plain;
  private final boolean isExact;
  private final FullName name;
  private final WordFilter filter;

  private TypedName(String text, boolean isExact) {
    this.text = text;
    this.plain = PlayerName.plain(text);
    this.isExact = isExact;
    this.name = FullName.typed(text);
    this.filter = new WordFilter(PlayerName.surnames(text));
  }

  /** A leading {@code =} asks for one stored spelling, letter for letter. */
  public static TypedName of(String typed) {
    boolean isExact = typed.strip().startsWith(EXACT);
    return new TypedName(typed.strip().substring(isExact ? 1 : 0).strip(), isExact);
  }

  /** What to type for just the person who has this spelling. */
  static String exactly(String spelling) {
    return EXACT + spelling.strip();
  }

  public String text() {
    return text;
  }

  /** Whether a name may be this player's, where there is no database to say whose else it is. */
  public boolean fits(String stored) {
    return match(stored).compareTo(Match.SHORTER) >= 0;
  }

  /** Whether a stored name is the typed text, but for case and accents. */
  public boolean spells(String stored) {
    if (isExact) {
      return stored.strip().equals(text) || stored.strip().equals(EXACT + text);
    }
    boolean isPlain = Respelling.isAscii(stored) && stored.indexOf('\'') < 0;
    return plain.equalsIgnoreCase(isPlain ? stored : PlayerName.plain(stored));
  }

  Match match(Person person) {
    List<String> texts = new ArrayList<>(List.of(person.name()));
    person.spellings().forEach(spelling -> texts.add(spelling.text()));
    Match best = texts.stream().map(this::match).max(Comparator.naturalOrder()).orElseThrow();
    // Anand,V is no Vignesh once it is known to be Viswanathan, nor is Tal the surname of a Tal
    // Shaked who is also stored as Shaked, Tal.
    boolean isDoubtful = best == Match.SHORTER || (best == Match.LONGER && isOneWord());
    if (isDoubtful && texts.stream().anyMatch(text -> rulesOut(text, texts))) {
      return best == Match.LONGER ? Match.WORDS : Match.NONE;
    }
    return best;
  }

  /** Its possible surnames: those that make it the name of one of these people, or else all. */
  List<NameParts> surnamesAmong(List<Person> people) {
    List<NameParts> stored = people.stream().flatMap(TypedName::parses).toList();
    List<NameParts> used =
        name.parses().stream()
            .filter(own -> stored.stream().anyMatch(parts -> own.to(parts) != Likeness.NONE))
            .toList();
    return used.isEmpty() ? name.parses() : used;
  }

  static boolean hasSurname(Person person, List<NameParts> surnames) {
    return parses(person)
        .anyMatch(
            parts -> surnames.stream().anyMatch(own -> own.surnameTo(parts) != Likeness.NONE));
  }

  boolean isOneWord() {
    return name.words().size() == 1;
  }

  private static Stream<NameParts> parses(Person person) {
    return person.spellings().stream()
        .flatMap(spelling -> FullName.stored(spelling.text()).parses().stream());
  }

  /** Only a fuller form of a fitting name can: the alias file also joins names that are unlike. */
  private boolean rulesOut(String stored, List<String> all) {
    FullName full = FullName.stored(stored);
    return full.hasOneParse()
        && !fits(stored)
        && all.stream()
            .filter(this::fits)
            .allMatch(one -> full.to(FullName.stored(one)) != Likeness.NONE);
  }

  private Match match(String stored) {
    if (spells(stored)) {
      // A bare surname is one more player who has it.
      return PlayerName.isAccount(text) ? Match.LONGER : Match.SAME;
    } else if (isExact || PlayerName.isAccount(stored) || !filter.passes(stored)) {
      return Match.NONE;
    }
    FullName other = FullName.stored(stored);
    Likeness likeness = name.to(other);
    if (likeness.isAtLeast(Likeness.RESPELT)) {
      return likeness == Likeness.SAME ? Match.SAME : Match.RESPELT;
    } else if (isSurnameOf(other, Likeness.RESPELT)) {
      return other.hasOneParse() && isSurnameOf(other, Likeness.SAME)
          ? Match.LONGER
          : Match.SHORTER;
    } else if (likeness != Likeness.NONE) {
      return hasEveryWord(other) ? Match.LONGER : Match.SHORTER;
    }
    return hasEveryWord(other) ? Match.WORDS : Match.NONE;
  }

  private boolean isSurnameOf(FullName other, Likeness least) {
    NameParts own = name.asSurname();
    return !other.isLiteral()
        && other.parses().stream()
            .anyMatch(
                parts ->
                    parts.surname().size() >= own.surname().size()
                        && own.surnameTo(parts).isAtLeast(least));
  }

  private boolean hasEveryWord(FullName other) {
    return name.words().stream()
        .allMatch(
            word ->
                other.words().stream()
                    .anyMatch(
                        its ->
                            word.asSurnameTo(its).isAtLeast(Likeness.RESPELT)
                                || (word.isInitial() && word.abbreviates(its))
                                || (!isOneWord() && word.translates(its))));
  }
}
