package escaque.people;

import java.util.List;

/** One way to parse a name into a surname, which has a word at least, and given names. */
record NameParts(List<NameWord> surname, List<NameWord> given) {
  Likeness to(NameParts other) {
    Likeness given = ofGivenNames(other);
    return given == Likeness.NONE ? given : given.atMost(ofSurnames(other, given));
  }

  Likeness surnameTo(NameParts other) {
    Likeness likeness = Likeness.SAME;
    for (int at = 0; at < Math.min(surname.size(), other.surname.size()); at++) {
      likeness = likeness.atMost(surname.get(at).asSurnameTo(other.surname.get(at)));
    }
    return likeness;
  }

  /** A name that differs in both its parts is more often another's. */
  private Likeness ofSurnames(NameParts other, Likeness ofGiven) {
    Likeness likeness = surnameTo(other);
    if (surname.size() != other.surname.size()) {
      likeness = likeness.atMost(Likeness.SHORTER);
    }
    boolean isGivenInFull =
        ofGiven.isAtLeast(Likeness.RESPELT) && (given.isEmpty() || !given.get(0).isInitial());
    if (likeness == Likeness.SAME || isGivenInFull) {
      return likeness;
    }
    return likeness.isAtLeast(Likeness.SHORTER) ? Likeness.FAINT : Likeness.NONE;
  }

  private Likeness ofGivenNames(NameParts other) {
    if (given.isEmpty() || other.given.isEmpty()) {
      return given.size() == other.given.size() ? Likeness.SAME : Likeness.NONE;
    } else if (given.size() != other.given.size() && joined(given).equals(joined(other.given))) {
      // Yifan is Yi Fan, but Al is not A. L.
      return given.get(0).written().length() == 1 || other.given.get(0).written().length() == 1
          ? Likeness.NONE
          : Likeness.RESPELT;
    }
    Likeness likeness = given.size() == other.given.size() ? Likeness.SAME : Likeness.SHORTER;
    if (saysLessAndMore(other) || other.saysLessAndMore(this)) {
      likeness = Likeness.FAINT;
    }
    for (int at = 0; at < Math.min(given.size(), other.given.size()); at++) {
      likeness = likeness.atMost(given.get(at).asGivenNameTo(other.given.get(at), surname.get(0)));
    }
    return likeness;
  }

  /** As Ahmed,SN to Ahmed,Sh: each has what the other lacks, so neither is short for the other. */
  private boolean saysLessAndMore(NameParts other) {
    return given.size() > other.given.size() && given.get(0).abbreviates(other.given.get(0));
  }

  private static String joined(List<NameWord> words) {
    StringBuilder joined = new StringBuilder();
    words.forEach(word -> joined.append(word.written()));
    return joined.toString();
  }
}
