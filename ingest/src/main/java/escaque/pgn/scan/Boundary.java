package escaque.pgn.scan;

import escaque.text.Ascii;

/**
 * The places where a file may be cut: a tag at the start of a line, after a result marker. They can
 * be told from the nearby bytes alone, and every scanner starts a new game at each, even within a
 * comment. That is why results do not depend on where the cuts fall.
 */
public final class Boundary {
  public static final int NO_CUT = -1;

  /** The most bytes before a boundary that decide whether it is one. */
  static final int LOOKBEHIND = 64;

  private static final int MAX_NAME = 64;
  private static final String[] MARKER_ENDINGS = {"1-0", "0-1", "1/2", "*"};

  private Boundary() {}

  /**
   * The last place at which to cut a stretch of text, or {@link #NO_CUT}. A reader of the part
   * before it needs nothing beyond the stretch, and one of the rest soon finds its boundary.
   */
  public static int lastCut(byte[] text) {
    for (int at = text.length - 2 * Cursor.LOOKAHEAD; at > LOOKBEHIND; at--) {
      if (text[at] == '[' && isAt(text, at, 0)) {
        return at - LOOKBEHIND;
      }
    }
    return NO_CUT;
  }

  /** Whether there is a boundary here, to judge by the bytes from {@code floor} on. */
  static boolean isAt(byte[] text, int at, int floor) {
    int first = Math.max(floor, at - LOOKBEHIND);
    if (at <= first || text[at] != '[' || !Ascii.isLineEnd(text[at - 1])) {
      return false;
    }
    int markerEnd = at;
    while (markerEnd > first
        && (Ascii.isLineEnd(text[markerEnd - 1]) || text[markerEnd - 1] == ' ')) {
      markerEnd--;
    }
    for (String ending : MARKER_ENDINGS) {
      if (markerEnd - ending.length() >= first && endsWith(text, markerEnd, ending)) {
        return startsPlainTag(text, at);
      }
    }
    return false;
  }

  private static boolean endsWith(byte[] text, int end, String ending) {
    for (int index = 0; index < ending.length(); index++) {
      if (text[end - ending.length() + index] != ending.charAt(index)) {
        return false;
      }
    }
    return true;
  }

  private static boolean startsPlainTag(byte[] text, int at) {
    int end = at + 1;
    while (end < at + MAX_NAME && Ascii.isLetter(text[end])) {
      end++;
    }
    return end > at + 1 && text[end] == ' ' && text[end + 1] == '"';
  }
}
