package escaque.people;

/** How alike two names or words are, least first. */
enum Likeness {
  NONE,
  /** They could be one name but are often two, as Lenier and Leinier or Marton and Martin. */
  FAINT,
  /** One has an initial or a translation for a word of the other, or lacks a word. */
  SHORTER,
  /** They differ in transliteration. */
  RESPELT,
  SAME;

  boolean isAtLeast(Likeness other) {
    return compareTo(other) >= 0;
  }

  Likeness atMost(Likeness other) {
    return isAtLeast(other) ? other : this;
  }

  Likeness atLeast(Likeness other) {
    return isAtLeast(other) ? this : other;
  }
}
