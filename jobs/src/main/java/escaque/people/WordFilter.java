package escaque.people;

import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.stream.Stream;

/**
 * Finds the names that have one of a few words. Respelling a name is slow, so most others are first
 * ruled out by their letters.
 */
public final class WordFilter implements Serializable {
  private static final long serialVersionUID = 1L;

  /** For each letter from a to z, the letters that respelling can make of it. */
  private static final String[] SOUNDS =
      "a b k d e fv g hk i i k l m n o pf k r sk tsk u v v ks i s".split(" ", -1);

  private static final int[] MAY_SOUND =
      Stream.of(SOUNDS).mapToInt(WordFilter::lettersOf).toArray();

  /** The letters that respelling neither makes nor drops. */
  private static final int STABLE = lettersOf("abdglmnr");

  /** With more words than this, looking at the letters first saves nothing. */
  private static final int FEW = 32;

  private final HashSet<String> words;
  private final int[] letters;

  /** The words are respelt ones. */
  public WordFilter(Collection<String> words) {
    this.words = new HashSet<>(words);
    this.letters = words.stream().mapToInt(WordFilter::lettersOf).distinct().toArray();
  }

  public boolean passes(String name) {
    return (letters.length > FEW || mayPass(name))
        && !Collections.disjoint(words, PlayerName.of(name).words());
  }

  private boolean mayPass(String name) {
    int sounds = 0;
    for (int at = 0; at < name.length(); at++) {
      char c = name.charAt(at);
      int letter = (c | 0x20) - 'a';
      if (c > 0x7f) {
        return true;
      } else if (letter >= 0 && letter < MAY_SOUND.length) {
        // A capital may start a word, as in Hansen,SuB.
        if (c < 'a' && at >= name.length() - 2 && mayBeWanted(sounds)) {
          return true;
        }
        sounds |= MAY_SOUND[letter];
      } else if (c != '\'' && c != '_' && (c < '0' || c > '9')) {
        if (mayBeWanted(sounds)) {
          return true;
        }
        sounds = 0;
      }
    }
    return mayBeWanted(sounds);
  }

  private boolean mayBeWanted(int sounds) {
    for (int wanted : letters) {
      if ((wanted & ~sounds) == 0 && (sounds & ~wanted & STABLE) == 0) {
        return true;
      }
    }
    return false;
  }

  private static int lettersOf(String word) {
    return word.chars()
        .filter(c -> c >= 'a' && c <= 'z')
        .reduce(0, (all, c) -> all | 1 << (c - 'a'));
  }
}
