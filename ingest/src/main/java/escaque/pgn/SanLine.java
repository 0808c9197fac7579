package escaque.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.pgn.scan.MoveCache;
import escaque.rules.Move;
import escaque.rules.MoveParser;
import escaque.rules.MoveResolver;
import escaque.rules.Moves;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.Symbols;
import escaque.rules.WrittenMove;
import escaque.text.Words;
import java.util.Arrays;

/**
 * Replays a bare line as the database stores it: English SAN with single spaces and no numbers. An
 * instance holds a large cache, so keep one for many lines.
 */
public final class SanLine {
  private final MoveCache moves = new MoveCache(Symbols.USUAL);
  private byte[] text = new byte[1024];
  private int at;
  private int end;

  /** The word at the cursor, looked up a move early so that the caller's work hides the wait. */
  private long upcoming;

  public void open(String san) {
    byte[] bytes = san.getBytes(UTF_8);
    open(bytes, 0, bytes.length);
  }

  public void open(byte[] san, int from, int to) {
    at = 0;
    end = to - from;
    if (end + MoveParser.PADDING > text.length) {
      text = new byte[2 * end + MoveParser.PADDING];
    }
    System.arraycopy(san, from, text, 0, end);
    Arrays.fill(text, end, end + MoveParser.PADDING, (byte) 0);
    upcoming = moves.recall(Words.at(text, 0));
  }

  public boolean hasNext() {
    return at < end;
  }

  /**
   * The next move, not yet played; it has the mate flag if the text has {@code #}.
   *
   * @throws IllegalArgumentException if it is not legal in this position
   */
  public int next(Position position) {
    long known = upcoming;
    int start = at;
    at += MoveCache.wordLength(Words.at(text, start)) + 1;
    upcoming = moves.recall(Words.at(text, at));
    int move = Moves.findDrafted(position, MoveCache.draft(known));
    return move == Move.NONE ? resolve(position, start) : withMark(move, MoveCache.written(known));
  }

  private static int withMark(int move, int written) {
    return WrittenMove.checkMark(written) == WrittenMove.MATE_MARK ? Move.asMate(move) : move;
  }

  private int resolve(Position position, int start) {
    int written = MoveCache.written(moves.read(text, start));
    int move = MoveResolver.resolveByForm(position, written, Notation.ENGLISH);
    if (move == Move.NONE) {
      throw new IllegalArgumentException(
          "not a legal line: " + new String(text, 0, Math.min(end, start + 8), UTF_8));
    }
    return withMark(move, written);
  }
}
