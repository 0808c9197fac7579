package escaque.people;

import escaque.people.Career.Fit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spellings that are so far taken for one person. */
final class Identity {
  /** Spellings that read the same once the alias file has been applied. */
  private record Member(String text, FullName name, List<NameSpelling> spellings) {
    long games() {
      return spellings.stream().mapToLong(NameSpelling::games).sum();
    }
  }

  private final List<Member> members = new ArrayList<>(1);
  private final Career career = new Career();
  private final List<Identity> alike = new ArrayList<>(0);
  private @Nullable String alias;
  private @Nullable Identity joinedTo;
  private int fullness;
  private long games;

  Identity(String text, List<NameSpelling> spellings, @Nullable String alias) {
    Member member = new Member(text, FullName.stored(text), spellings);
    members.add(member);
    spellings.forEach(spelling -> career.addAll(spelling.career()));
    this.alias = alias;
    fullness = member.name.fullness();
    games = member.games();
  }

  /** That of its first spelling. */
  FullName name() {
    return members.get(0).name;
  }

  String text() {
    return members.get(0).text;
  }

  int fullness() {
    return fullness;
  }

  long games() {
    return games;
  }

  boolean isJoined() {
    return joinedTo != null;
  }

  /** The identity that this has become part of, or itself. */
  Identity whole() {
    Identity whole = this;
    while (whole.joinedTo != null) {
      whole = whole.joinedTo;
    }
    return whole;
  }

  void resembles(Identity other) {
    alike.add(other);
    other.alike.add(this);
  }

  boolean resemblesAny() {
    return !alike.isEmpty();
  }

  /** The others that have a spelling like one of these. */
  List<Identity> alike() {
    return alike.stream().map(Identity::whole).filter(other -> other != this).distinct().toList();
  }

  /** That of the most alike spellings, if no two rule each other out. */
  Likeness likeness(Identity other) {
    if (alias != null && other.alias != null) {
      return Likeness.NONE;
    }
    Likeness best = Likeness.NONE;
    for (Member own : members) {
      for (Member its : other.members) {
        Likeness likeness = own.name.to(its.name);
        if (likeness == Likeness.NONE
            || haveMet(own, its)
            || lacksMark(own, its)
            || lacksMark(its, own)) {
          return Likeness.NONE;
        }
        // Two times "Ivanov, A" is no more than an initial says.
        best =
            best.atLeast(own.name.isAbbreviated() ? likeness.atMost(Likeness.SHORTER) : likeness);
      }
    }
    return best;
  }

  Fit fit(Identity other) {
    return career.fit(other.career);
  }

  void join(Identity other) {
    joinedTo = other;
    other.members.addAll(members);
    other.career.addAll(career);
    other.alike.addAll(alike);
    other.alias = other.alias == null ? alias : other.alias;
    other.fullness = Math.max(other.fullness, fullness);
    other.games += games;
  }

  Person person() {
    List<NameSpelling> spellings = new ArrayList<>();
    members.forEach(member -> spellings.addAll(member.spellings));
    return Person.of(alias != null ? alias : fullestText(), spellings);
  }

  /** The most used spelling whose first given name is not short for another's. */
  private String fullestText() {
    return Collections.max(
            members,
            Comparator.comparing((Member own) -> members.stream().noneMatch(its -> isCut(own, its)))
                .thenComparingLong(Member::games)
                .thenComparing(Member::text))
        .text;
  }

  private static boolean isCut(Member own, Member other) {
    if (!own.name.hasOneParse() || own.name.parses().get(0).given().isEmpty()) {
      return false;
    }
    NameWord given = own.name.parses().get(0).given().get(0);
    return other.name.parses().stream()
        .anyMatch(parts -> !parts.given().isEmpty() && given.abbreviates(parts.given().get(0)));
  }

  private static boolean lacksMark(Member one, Member marked) {
    return marked.name.isInitialAndMark() && one.name.words().size() < marked.name.words().size();
  }

  private static boolean haveMet(Member one, Member other) {
    return one.spellings.stream().anyMatch(own -> other.spellings.stream().anyMatch(own::hasMet));
  }
}
