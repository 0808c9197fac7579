package escaque.people;

import java.io.Serializable;
import java.util.HashSet;
import java.util.Set;

/** One value of the White and Black tags, and what its games say of the player. */
public final class NameSpelling implements Serializable {
  private static final long serialVersionUID = 1L;

  private final String text;
  private final Career career = new Career();

  @SuppressWarnings("serial") // Every set that it is given is serialisable.
  private Set<String> namesakesMet = Set.of();

  private long games;
  private int surnameHash;

  public NameSpelling(String text) {
    this.text = text;
  }

  public String text() {
    return text;
  }

  public Career career() {
    return career;
  }

  /** Folded copies do not count. */
  public long games() {
    return games;
  }

  /** Adds a game, whose year and rating are 0 if unknown. A folded copy counts as 0 games. */
  public void add(int year, int rating, int count) {
    career.add(year, rating);
    games += count;
  }

  /** Notes an opponent, if of the same surname: the two cannot be one person. */
  public void met(NameSpelling opponent) {
    if (surname() == opponent.surname()) {
      meet(opponent.text);
    }
  }

  boolean hasMet(NameSpelling other) {
    return namesakesMet.contains(other.text) || other.namesakesMet.contains(text);
  }

  /** Takes in what other games say of the same text. */
  public NameSpelling merge(NameSpelling other) {
    games += other.games;
    career.addAll(other.career);
    other.namesakesMet.forEach(this::meet);
    return this;
  }

  private void meet(String namesake) {
    namesakesMet = namesakesMet.isEmpty() ? new HashSet<>() : namesakesMet;
    namesakesMet.add(namesake);
  }

  private int surname() {
    if (surnameHash == 0) {
      surnameHash =
          (PlayerName.isAccount(text) ? text : PlayerName.of(text).surname()).hashCode() | 1;
    }
    return surnameHash;
  }
}
