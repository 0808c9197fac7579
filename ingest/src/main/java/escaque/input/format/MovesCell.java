package escaque.input.format;

import java.util.regex.Pattern;

/** What a cell of a column of moves may hold: a whole PGN, a score, or a list of moves. */
final class MovesCell {
  private static final int SAMPLE_LENGTH = 200;

  /** A square, in algebraic or descriptive notation, or castling. */
  private static final Pattern MOVE =
      Pattern.compile("[a-h][1-8]|[1-8][RDTAC]|-[KQ][BNRt]*[1-8]|[O0]-[O0]");

  private MovesCell() {}

  static boolean isPgn(String cell) {
    return cell.length() > 1
        && cell.charAt(0) == '['
        && Character.isLetter(cell.charAt(1))
        && cell.indexOf('"') > 0;
  }

  /**
   * Tells a game from a count of moves or a game's number, which columns of the same names hold.
   */
  static boolean holdsMoves(String cell) {
    String start = cell.substring(0, Math.min(cell.length(), SAMPLE_LENGTH));
    long moves = MOVE.matcher(start).results().count();
    boolean isAddress = start.startsWith("http");
    return isPgn(cell)
        || (!isAddress
            && moves >= 2
            && (start.indexOf(' ') > 0 || start.indexOf(',') > 0 || start.indexOf('\n') > 0));
  }

  /** The cell as PGN's movetext, in which a semicolon would turn the later moves into a comment. */
  static String movetext(String cell) {
    boolean isList = cell.startsWith("[") && cell.endsWith("]");
    if (isList) {
      return cell.replaceAll("[\\[\\]'\",]", " ").strip();
    }
    if (cell.indexOf(';') < 0) {
      return cell;
    }
    char[] text = cell.toCharArray();
    boolean isInComment = false;
    for (int at = 0; at < text.length; at++) {
      isInComment = text[at] == '{' || (isInComment && text[at] != '}');
      text[at] = text[at] == ';' && !isInComment ? ' ' : text[at];
    }
    return new String(text);
  }

  /** The result that must follow these moves, given the row's; nothing if they end with one. */
  static String marker(String movetext, String result) {
    if (movetext.endsWith("1-0")
        || movetext.endsWith("0-1")
        || movetext.endsWith("1/2")
        || movetext.endsWith("*")) {
      return "";
    }
    // Any other spelling is read from the tag.
    return result.equals("1-0") || result.equals("0-1") || result.equals("1/2-1/2") ? result : "*";
  }
}
