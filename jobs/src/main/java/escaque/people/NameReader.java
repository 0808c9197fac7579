package escaque.people;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Cuts one name into words. Every import reads names, so this is one pass over the letters. */
final class NameReader {
  private static final int MAX_WORDS = 16;
  private static final Set<String> PLACEHOLDERS = Set.of("anonymous", "unknown");
  private static final Set<String> HONORIFICS = Set.of("dr", "prof", "sir", "mr", "mrs");
  private static final Set<String> TITLES =
      Set.of("gm", "im", "fm", "cm", "nm", "wgm", "wim", "wfm", "wcm", "mi", "mf");

  private final String text;
  private final char[] letters;
  private final List<String> written = new ArrayList<>(4);
  private int beforeComma;
  private int initials;
  private int number;
  private boolean hasLowerCase;

  NameReader(String name) {
    text = Respelling.latin(name);
    letters = new char[text.length()];
  }

  PlayerName read() {
    for (int at = 0; at < text.length() && written.size() < MAX_WORDS; ) {
      char c = text.charAt(at);
      if (isInWord(c)) {
        at = readWord(at);
      } else {
        beforeComma = c == ',' && beforeComma == 0 ? written.size() : beforeComma;
        at++;
      }
    }
    if (written.size() == 1 && PLACEHOLDERS.contains(written.get(0))) {
      return new PlayerName(List.of(), List.of(), 0, 0, 0);
    }
    List<String> words = new ArrayList<>(written.size());
    for (String word : written) {
      words.add(Respelling.of(word));
    }
    // Initials stand beside a word, never alone.
    boolean allInitials = initials == (1 << written.size()) - 1;
    return new PlayerName(written, words, beforeComma, allInitials ? 0 : initials, number);
  }

  private int readWord(int start) {
    int length = 0;
    int capitals = 0;
    int digits = 0;
    int end = start;
    for (; end < text.length(); end++) {
      char c = text.charAt(end);
      if (isJoinedInitial(start, end)) {
        break;
      } else if (isInWord(c)) {
        char lower = Character.toLowerCase(c);
        letters[length++] = lower;
        capitals += lower == c ? 0 : 1;
        digits += c <= '9' ? 1 : 0;
      } else if (c != '\'' && c != '’') {
        break;
      }
    }
    boolean isLast = end >= text.length() - 1;
    if (isLast && digits == 1 && length > 1 && letters[length - 1] <= '9' && !written.isEmpty()) {
      number = letters[--length] - '0';
      digits = 0;
    }
    hasLowerCase |= capitals + digits < length;
    boolean inBrackets = start > 0 && text.charAt(start - 1) == '(';
    String word = new String(letters, 0, length);
    boolean isRating = inBrackets && digits == length && length >= 3;
    if (!isRating && !isTitle(word, capitals == length, inBrackets, isLast)) {
      boolean isCut = beforeComma > 0 || (end < text.length() && text.charAt(end) == '.');
      if (length == 2 && capitals == 2 && hasLowerCase && !inBrackets && (isCut || isLast)) {
        add(word.substring(0, 1), true);
        add(word.substring(1), true);
      } else {
        add(word, digits == 0 && (length == 1 || (length == 2 && isCut)));
      }
    }
    return end;
  }

  /** As the B of {@code Hansen,SuB}. */
  private boolean isJoinedInitial(int start, int at) {
    return beforeComma > 0
        && at > start
        && (at == text.length() - 1
            || (at == text.length() - 2 && Character.isDigit(text.charAt(at + 1))))
        && Character.isUpperCase(text.charAt(at))
        && Character.isLowerCase(text.charAt(at - 1));
  }

  /** The IM of {@code Petrov,IM} is two initials, so a title must stand outside a whole name. */
  private boolean isTitle(String word, boolean inCapitals, boolean inBrackets, boolean isLast) {
    if (word.length() > 4) {
      return false;
    }
    boolean isOutside = inBrackets || (written.isEmpty() && !isLast);
    return (inCapitals && TITLES.contains(word))
        ? isOutside || (isLast && written.size() > Math.max(beforeComma, 1))
        : !isLast && HONORIFICS.contains(word);
  }

  private void add(String word, boolean isInitial) {
    initials |= isInitial ? 1 << written.size() : 0;
    written.add(word);
  }

  private static boolean isInWord(char c) {
    return Character.isLetterOrDigit(c) || c == '_' || Character.isSurrogate(c);
  }
}
