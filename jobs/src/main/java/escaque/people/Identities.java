package escaque.people;

import escaque.people.Career.Fit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Works out which spellings are one person. docs/people.md gives the rule. */
public final class Identities {
  /** With more names of one surname and initial than this, only the same words are compared. */
  private static final int MAX_NAMESAKES = 1000;

  private static final Comparator<Identity> FULLEST_FIRST =
      Comparator.comparingInt(Identity::fullness)
          .thenComparingLong(Identity::games)
          .reversed()
          .thenComparing(Identity::text);

  private record Candidate(Identity identity, Likeness likeness, Fit fit) {
    /** The less alike the names, the more the careers must show. */
    boolean isConvincing() {
      Fit needed =
          switch (likeness) {
            case SAME -> Fit.OPEN;
            case RESPELT, SHORTER -> Fit.YEARS;
            case FAINT, NONE -> Fit.CONFIRMED;
          };
      return fit.compareTo(needed) >= 0;
    }

    /** Whether the name could as well be this other's. */
    boolean isRivalledBy(Candidate other) {
      Fit rival =
          switch (fit) {
            case CONFIRMED -> Fit.RATINGS;
            case RATINGS -> Fit.YEARS;
            default -> Fit.OPEN;
          };
      boolean isLessAlike =
          likeness.isAtLeast(Likeness.RESPELT) && !other.likeness.isAtLeast(likeness);
      boolean isTooFaint =
          likeness != Likeness.FAINT && other.likeness == Likeness.FAINT && !other.isConvincing();
      boolean mayBeOne =
          identity.likeness(other.identity) != Likeness.NONE
              && identity.fit(other.identity) != Fit.IMPOSSIBLE;
      return other.fit.compareTo(rival) >= 0 && !isLessAlike && !isTooFaint && !mayBeOne;
    }
  }

  private Identities() {}

  /** Each spelling is in one of the people, who are in no order. */
  public static List<Person> of(Collection<NameSpelling> spellings, Aliases aliases) {
    Map<String, List<NameSpelling>> byText = new HashMap<>(2 * spellings.size());
    for (NameSpelling spelling : spellings) {
      String text = aliases.apply(spelling.text()).strip();
      byText.computeIfAbsent(text, key -> new ArrayList<>(1)).add(spelling);
    }
    Function<String, Set<String>> keys =
        text ->
            PlayerName.isAccount(text) || aliases.keepsApart(text)
                ? Set.of()
                : keys(FullName.stored(text));
    // Names are parsed again for their group, since millions of parsed ones would fill the heap.
    return LinkedGroups.of(List.copyOf(byText.keySet()), keys).parallelStream()
        .flatMap(texts -> among(texts, byText, aliases).stream())
        .toList();
  }

  private static List<Person> among(
      List<String> texts, Map<String, List<NameSpelling>> byText, Aliases aliases) {
    if (texts.size() == 1) {
      return List.of(Person.of(texts.get(0), byText.getOrDefault(texts.get(0), List.of())));
    }
    List<Identity> identities = new ArrayList<>();
    for (String text : texts) {
      identities.add(
          new Identity(
              text, byText.getOrDefault(text, List.of()), aliases.isName(text) ? text : null));
    }
    namesakes(identities).forEach(Identities::compareAll);
    joinAll(identities.stream().filter(Identity::resemblesAny).sorted(FULLEST_FIRST).toList());
    return identities.stream().filter(one -> !one.isJoined()).map(Identity::person).toList();
  }

  /** Groups in which all alike names meet: those of one surname and first initial. */
  private static List<List<Identity>> namesakes(List<Identity> identities) {
    Map<String, List<Identity>> groups = new HashMap<>();
    for (Identity identity : identities) {
      for (String key : keys(identity.name())) {
        groups.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(identity);
      }
    }
    List<List<Identity>> namesakes = new ArrayList<>();
    for (List<Identity> group : groups.values()) {
      if (group.size() > MAX_NAMESAKES) {
        group.stream()
            .collect(Collectors.groupingBy(one -> one.name().sortedWords()))
            .values()
            .stream()
            .filter(same -> same.size() <= MAX_NAMESAKES)
            .forEach(namesakes::add);
      } else if (group.size() > 1) {
        namesakes.add(group);
      }
    }
    return namesakes;
  }

  private static Set<String> keys(FullName name) {
    Set<String> keys = new HashSet<>();
    for (NameParts parts : name.parses()) {
      String surname = parts.surname().get(0).sound();
      if (parts.given().isEmpty()) {
        keys.add(name.sortedWords());
      } else {
        NameWord given = parts.given().get(0);
        keys.add(surname + ' ' + NameWord.letterOf(given.written()));
        keys.add(surname + ' ' + GivenNames.usual(given.sound()).charAt(0));
      }
    }
    return keys;
  }

  private static void compareAll(List<Identity> group) {
    for (int one = 1; one < group.size(); one++) {
      for (int other = 0; other < one; other++) {
        if (group.get(one).name().to(group.get(other).name()) != Likeness.NONE) {
          group.get(one).resembles(group.get(other));
        }
      }
    }
  }

  /** Each join lengthens a career, which may then reach another spelling. */
  private static void joinAll(List<Identity> identities) {
    for (boolean hasChanged = true; hasChanged; ) {
      hasChanged = false;
      for (Identity identity : identities) {
        Identity owner = identity.isJoined() ? null : ownerOf(identity);
        if (owner != null) {
          identity.join(owner);
          hasChanged = true;
        }
      }
    }
  }

  /** The one fuller name that this can belong to, if there is just one. */
  private static @Nullable Identity ownerOf(Identity identity) {
    List<Candidate> candidates = new ArrayList<>();
    for (Identity other : identity.alike()) {
      Likeness likeness =
          other.fullness() < identity.fullness() ? Likeness.NONE : identity.likeness(other);
      Fit fit = likeness == Likeness.NONE ? Fit.IMPOSSIBLE : identity.fit(other);
      if (fit != Fit.IMPOSSIBLE) {
        candidates.add(new Candidate(other, likeness, fit));
      }
    }
    Candidate best =
        candidates.stream()
            .filter(Candidate::isConvincing)
            .min(
                Comparator.comparing(Candidate::fit)
                    .thenComparing(Candidate::likeness)
                    .reversed()
                    .thenComparing(Candidate::identity, FULLEST_FIRST))
            .orElse(null);
    boolean isAlone =
        best != null
            && candidates.stream()
                .noneMatch(other -> other.identity != best.identity && best.isRivalledBy(other));
    return best != null && isAlone ? best.identity : null;
  }
}
