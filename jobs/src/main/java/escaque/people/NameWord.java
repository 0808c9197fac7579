package escaque.people;

import java.util.regex.Pattern;

/**
 * One word of a name.
 *
 * @param sound the word respelt
 * @param mayBeCut whether it comes from a source that cuts names, as in {@code Lahno,Kateri}
 */
record NameWord(String written, String sound, boolean isInitial, boolean mayBeCut) {
  /** Respelling makes one word of many short ones, such as Yu and Yue, or Chen and Ken. */
  private static final int DISTINCT_LENGTH = 5;

  /** As in Chinese, Korean and Vietnamese names. */
  private static final Pattern SYLLABLE = Pattern.compile("[^aeiou]{0,2}[aeiou]{1,3}(ng?)?");

  boolean isDistinct() {
    return sound.length() >= DISTINCT_LENGTH && !written.endsWith("ng");
  }

  Likeness asSurnameTo(NameWord other) {
    if (written.equals(other.written)) {
      return Likeness.SAME;
    }
    if (!sound.equals(other.sound) || !isDistinct()) {
      return Likeness.NONE;
    }
    // Fernandes is Portuguese and Fernández is Spanish.
    return written.endsWith("ez") == other.written.endsWith("ez")
        ? Likeness.RESPELT
        : Likeness.FAINT;
  }

  /** Short given names are respelt only beside a surname that is not short too. */
  Likeness asGivenNameTo(NameWord other, NameWord surname) {
    if (written.equals(other.written)) {
      return Likeness.SAME;
    } else if (isInitialOf(other) || other.isInitialOf(this)) {
      // Xu,Yi is a whole name, and not Xu Yinglun's.
      NameWord shorter = written.length() < other.written.length() ? this : other;
      boolean isWhole =
          shorter.written.length() > 1 && shorter.isSyllable() && surname.isSyllable();
      return isWhole ? Likeness.NONE : Likeness.SHORTER;
    } else if (isInitial || other.isInitial) {
      return surname.isDistinct() && (isRespeltInitialOf(other) || other.isRespeltInitialOf(this))
          ? Likeness.FAINT
          : Likeness.NONE;
    } else if (sound.equals(other.sound)) {
      boolean isSafe = isDistinct() || surname.isDistinct();
      return isSafe ? Likeness.RESPELT : Likeness.NONE;
    } else if (translates(other)) {
      return Likeness.SHORTER;
    }
    boolean isNear = isCutFrom(other) || other.isCutFrom(this) || differsInVowels(other);
    return isNear ? Likeness.FAINT : Likeness.NONE;
  }

  boolean translates(NameWord other) {
    return !sound.equals(other.sound)
        && GivenNames.usual(sound).equals(GivenNames.usual(other.sound));
  }

  /** Whether this is the start of the other word, and no more. */
  boolean abbreviates(NameWord other) {
    return written.length() < other.written.length()
        && (isInitialOf(other) || isRespeltInitialOf(other) || isCutFrom(other));
  }

  /** One letter for all those with which transliterations start the same name. */
  static char letterOf(String word) {
    char first = word.charAt(0);
    return switch (first) {
      case 'j', 'y' -> 'i';
      case 'w' -> 'v';
      case 'c' -> 'k';
      default -> first;
    };
  }

  private boolean isSyllable() {
    return SYLLABLE.matcher(written).matches();
  }

  private boolean isInitialOf(NameWord other) {
    return isInitial && other.written.startsWith(written);
  }

  /** As Y for Juri. Two initials must agree as written, since one source may use both. */
  private boolean isRespeltInitialOf(NameWord other) {
    return isInitial
        && other.written.length() > 3
        && letterOf(written) == letterOf(other.written)
        && other.sound.startsWith(sound);
  }

  /** Daniel is not cut from Daniela, nor Michel from Michele. */
  private boolean isCutFrom(NameWord other) {
    int lost = other.sound.length() - sound.length();
    boolean isEnding = lost == 1 && (other.sound.endsWith("a") || other.sound.endsWith("e"));
    return mayBeCut && lost > 0 && !isEnding && other.sound.startsWith(sound);
  }

  /** The ending tells Mario from María, so it must be the same. */
  private boolean differsInVowels(NameWord other) {
    return isDistinct()
        && other.isDistinct()
        && sound.charAt(0) == other.sound.charAt(0)
        && Math.abs(sound.length() - other.sound.length()) <= 1
        && sound.charAt(sound.length() - 1) == other.sound.charAt(other.sound.length() - 1)
        && consonants(sound).equals(consonants(other.sound));
  }

  private static String consonants(String word) {
    StringBuilder consonants = new StringBuilder();
    for (int at = 0; at < word.length(); at++) {
      if ("aeiou".indexOf(word.charAt(at)) < 0) {
        consonants.append(word.charAt(at));
      }
    }
    return consonants.toString();
  }
}
