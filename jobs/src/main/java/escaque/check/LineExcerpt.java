package escaque.check;

import static escaque.console.TextColumns.width;

import escaque.console.Console;
import escaque.pgn.Game;
import escaque.problem.Problem;

/**
 * The part of a line around a problem, safe to print.
 *
 * @param start the character at which the problem starts
 * @param length how many characters it spans, at least one
 */
record LineExcerpt(String text, int start, int length) {
  private static final int BYTES_BEFORE = 80;
  private static final int BYTES_WITHIN = 80;
  private static final int BYTES_AFTER = 40;

  static LineExcerpt of(Game game, byte[] original, Problem problem) {
    int from = problem.offset();
    int to = edge(original, from, 1, Math.min(problem.length(), BYTES_WITHIN));
    int first = edge(original, from, -1, BYTES_BEFORE);
    int last = edge(original, to, 1, BYTES_AFTER);
    String before = (isLineEdge(original, first - 1) ? "" : "…") + game.originalText(first, from);
    String within = game.originalText(from, to);
    String after = game.originalText(to, last) + (isLineEdge(original, last) ? "" : "…");
    return new LineExcerpt(
        Console.inert(before + within + after), width(before), Math.max(1, width(within)));
  }

  /**
   * Goes so many bytes one way, but not past a line end, and on to the edge of a UTF-8 sequence.
   */
  private static int edge(byte[] text, int from, int direction, int reach) {
    int at = from;
    while (!isLineEdge(text, direction > 0 ? at : at - 1)) {
      int gone = Math.abs(at - from);
      boolean isMidCharacter = at < text.length && (text[at] & 0xc0) == 0x80 && gone < reach + 3;
      if (gone >= reach && !isMidCharacter) {
        break;
      }
      at += direction;
    }
    return at;
  }

  private static boolean isLineEdge(byte[] text, int at) {
    return at < 0 || at >= text.length || text[at] == '\n' || text[at] == '\r';
  }
}
