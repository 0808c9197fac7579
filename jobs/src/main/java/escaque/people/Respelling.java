package escaque.people;

import java.text.Normalizer;

/** Evens out the ways in which one name is written in Latin letters. */
final class Respelling {
  private static final String FOREIGN = "øłıđðßæœþабвгдежзийклмнопрстуфхцчшщъыьэюяієґђјљњћџ";
  private static final String[] LATIN =
      ("o,l,i,dj,d,ss,ae,oe,th,a,b,v,g,d,e,zh,z,i,i,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,"
              + "yu,ya,i,e,g,dj,j,lj,nj,c,dz")
          .split(",", -1);

  private Respelling() {}

  /** Text without accents, and with Cyrillic in Latin letters. Capitals stay capitals. */
  static String latin(String text) {
    if (isAscii(text)) {
      return text;
    }
    StringBuilder latin = new StringBuilder(text.length());
    for (char c : Normalizer.normalize(text, Normalizer.Form.NFKD).toCharArray()) {
      int foreign = FOREIGN.indexOf(Character.toLowerCase(c));
      if (foreign >= 0) {
        int start = latin.length();
        latin.append(LATIN[foreign]);
        if (Character.isUpperCase(c) && latin.length() > start) {
          latin.setCharAt(start, Character.toUpperCase(latin.charAt(start)));
        }
      } else if (Character.getType(c) != Character.NON_SPACING_MARK) {
        latin.append(c);
      }
    }
    return latin.toString();
  }

  static boolean isAscii(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) > 0x7f) {
        return false;
      }
    }
    return true;
  }

  /** A word in lower case, spelt so that Kortschnoj is Korchnoi and Jussupow is Yusupov. */
  static String of(String word) {
    char[] out = new char[2 * word.length()];
    int length = 0;
    for (int at = 0; at < word.length(); ) {
      char letter = word.charAt(at);
      int width = widthAt(word, at);
      char last = length == 0 ? ' ' : out[length - 1];
      char sound = sound(letter, width, word.charAt(at + width - 1), last);
      at += width;
      if (letter == 'x' && last != 'k') {
        out[length++] = 'k';
        out[length++] = sound;
      } else if (length > 1 && last == 'i' && sound == 'e') {
        length--;
        if (!isSilent(sound, out[length - 1])) {
          out[length++] = sound;
        }
      } else if (last == 'o' && sound == 'u') {
        out[length - 1] = sound;
      } else if (!isSilent(sound, last)) {
        out[length++] = sound;
      }
    }
    return new String(out, 0, length > 3 && word.endsWith("ine") ? length - 1 : length);
  }

  /** How many letters make the sound that starts here. */
  private static int widthAt(String word, int at) {
    char next = at + 1 < word.length() ? word.charAt(at + 1) : ' ';
    return switch (word.charAt(at)) {
      case 'c' -> next != 'h' ? 1 : word.startsWith("chtch", at) ? 5 : 2;
      case 's' ->
          next == 'h'
              ? (word.startsWith("shch", at) ? 4 : 2)
              : next == 'c' && word.startsWith("sch", at) ? 3 : 1;
      case 't' ->
          switch (next) {
            case 's' -> word.startsWith("tsch", at) ? 4 : 2;
            case 'c' -> word.startsWith("tch", at) ? 3 : 1;
            case 'z', 'h' -> 2;
            default -> 1;
          };
      case 'k', 'z', 'p' -> next == 'h' ? 2 : 1;
      case 'f' -> next == 'f' ? 2 : 1;
      default -> 1;
    };
  }

  private static char sound(char first, int width, char end, char before) {
    return switch (first) {
      case 'c', 'q' -> 'k';
      case 's' -> width == 4 ? 'k' : 's';
      case 't' -> width > 2 ? 'k' : end == 's' || end == 'z' ? 's' : 't';
      case 'z', 'x' -> 's';
      case 'p' -> width == 2 ? 'f' : 'p';
      case 'f' -> width == 2 ? 'v' : 'f';
      case 'w' -> 'v';
      case 'j', 'y' -> 'i';
      case 'h' -> before == 'a' || before == 'i' ? 'k' : 'h';
      default -> first;
    };
  }

  /** A doubled letter, or the e that stands for an umlaut. */
  private static boolean isSilent(char sound, char before) {
    return sound == 'e'
        ? before == 'a' || before == 'o' || before == 'u'
        : sound == before && sound >= 'a' && sound <= 'z';
  }
}
