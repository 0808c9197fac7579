package escaque.people;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A name as its words, without case, accents and titles.
 *
 * @param written the words as they were spelt
 * @param words the same words with the usual transliterations evened out
 * @param beforeComma how many words stand before the first comma; 0 if there is none
 * @param initials a bit for each word that may stand for a longer one
 * @param number what tells namesakes apart in {@code Li Chao2}, or 0
 */
public record PlayerName(
    List<String> written, List<String> words, int beforeComma, int initials, int number)
    implements Serializable {
  private static final Set<String> PARTICLES =
      Set.of("al", "da", "de", "del", "den", "der", "di", "dos", "el", "la", "van", "von");

  public static PlayerName of(String name) {
    return new NameReader(name).read();
  }

  /** Text in lower case, without accents and apostrophes. */
  public static String plain(String text) {
    return Respelling.latin(text).replace("'", "").replace("’", "").toLowerCase(Locale.ROOT);
  }

  /** Whether a name is one word, as on a chess site, where chris and kris-1 are other people. */
  public static boolean isAccount(String name) {
    return name.indexOf(' ') < 0 && name.indexOf(',') < 0 && name.indexOf('.') < 0;
  }

  /** Each respelt word of a name that may be its surname. */
  public static List<String> surnames(String name) {
    return FullName.stored(name).parses().stream()
        .map(parts -> parts.surname().get(0).sound())
        .toList();
  }

  /** Whether a name is neither an account's nor a program's with its version. */
  public static boolean isPersonal(String name) {
    return !isAccount(name) && !FullName.stored(name).hasDigits();
  }

  /** Whether two names could be one person's, if more than the names speaks for that. */
  public static boolean mayBeOne(String one, String other) {
    return of(one).isShortFor(of(other))
        || of(other).isShortFor(of(one))
        || FullName.stored(one).to(FullName.stored(other)) != Likeness.NONE;
  }

  public boolean isKnown() {
    return !words.isEmpty();
  }

  /**
   * Whether the other name has each of these words, in any order. An initial may stand for one, and
   * a given name may be translated.
   */
  public boolean isShortFor(PlayerName other) {
    for (int index = 0; index < words.size(); index++) {
      if (!other.words.contains(words.get(index))
          && !(isInitial(index) ? starts(index, other) : translates(index, other))) {
        return false;
      }
    }
    return number == other.number || number == 0 || other.number == 0;
  }

  /** The words that any longer form of the name must have in full; a known name has one. */
  public List<String> fullWords() {
    if (initials == 0) {
      return words;
    }
    List<String> full = new ArrayList<>(words.size());
    for (int index = 0; index < words.size(); index++) {
      if (!isInitial(index)) {
        full.add(words.get(index));
      }
    }
    return full;
  }

  /**
   * The one of the full words that is most likely the surname: the first before a comma that is no
   * particle, or else the last. It is empty if the name is unknown.
   */
  public String surname() {
    for (int index = 0; index < beforeComma; index++) {
      if (!isInitial(index) && (index == beforeComma - 1 || !isParticle(index))) {
        return words.get(index);
      }
    }
    for (int index = words.size() - 1; index >= 0; index--) {
      if (!isInitial(index)) {
        return words.get(index);
      }
    }
    return "";
  }

  boolean isInitial(int index) {
    return (initials >> index & 1) != 0;
  }

  boolean isParticle(int index) {
    return PARTICLES.contains(written.get(index));
  }

  private boolean translates(int index, PlayerName other) {
    String usual = GivenNames.usual(words.get(index));
    return other.words.stream().map(GivenNames::usual).anyMatch(usual::equals)
        && !words.get(index).equals(surname());
  }

  private boolean starts(int index, PlayerName other) {
    for (int at = 0; at < other.words.size(); at++) {
      if (other.written.get(at).startsWith(written.get(index))
          || other.words.get(at).startsWith(words.get(index))) {
        return true;
      }
    }
    return false;
  }
}
