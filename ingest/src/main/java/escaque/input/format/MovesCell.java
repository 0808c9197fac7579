package escaque.input.format;

import escaque.pgn.scan.ResultParser;
import escaque.rules.Symbols;
import java.util.Arrays;
import java.util.function.Function;
import java.util.regex.Pattern;

/** What a cell of a column of moves may hold: a whole PGN, a score, or a list of moves. */
final class MovesCell {
  private static final int SAMPLE_LENGTH = 200;

  /** A space and the longest spelling of a result, {@code 1/2 – 1/2}, in bytes of UTF-8. */
  private static final int RESULT_LENGTH = 12;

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

  /**
   * The result that must follow these moves, given the row's; nothing if they end with one.
   *
   * @param encoder gives the bytes of a text as the game reader will see them
   */
  static String marker(String movetext, String result, Function<String, byte[]> encoder) {
    if (movetext.endsWith("1-0")
        || movetext.endsWith("0-1")
        || movetext.endsWith("1/2")
        || movetext.endsWith("*")
        || endsWithOtherResult(movetext, encoder)) {
      return "";
    }
    // Any other spelling is read from the tag.
    return result.equals("1-0") || result.equals("0-1") || result.equals("1/2-1/2") ? result : "*";
  }

  /** Finds {@code ½–½}, {@code 1:0}, {@code (1-0)} and the like, which comments may follow. */
  private static boolean endsWithOtherResult(String movetext, Function<String, byte[]> encoder) {
    int end = endBeforeComments(movetext);
    // A result that ends a variation is that of a quoted game.
    boolean isInBrackets = movetext.startsWith(")", end - 1);
    int from =
        isInBrackets ? movetext.lastIndexOf('(', end - 1) + 1 : Math.max(0, end - RESULT_LENGTH);
    if (end - from > RESULT_LENGTH) {
      return false;
    }
    byte[] tail = encoder.apply(movetext.substring(from, end));
    byte[] padded = Arrays.copyOf(tail, tail.length + Long.BYTES);
    ResultParser results = new ResultParser(Symbols.USUAL);
    if (isInBrackets) {
      return results.parse(padded, 0) != null;
    }
    // Only the words after the last comment or variation count.
    for (int at = tail.length - 1; at > 0 && tail[at] != '}' && tail[at] != ')'; at--) {
      if (tail[at - 1] >= 0 && tail[at - 1] <= ' ' && results.parse(padded, at) != null) {
        return true;
      }
    }
    return false;
  }

  private static int endBeforeComments(String movetext) {
    int end = movetext.length();
    while (end > 0 && (movetext.charAt(end - 1) == '}' || movetext.charAt(end - 1) <= ' ')) {
      end = movetext.charAt(end - 1) == '}' ? movetext.lastIndexOf('{', end - 1) : end - 1;
    }
    return Math.max(0, end);
  }
}
