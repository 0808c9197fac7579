package escaque.pgn.scan;

import escaque.pgn.score.Movetext;
import escaque.pgn.score.ScannedGame;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.WrittenMove;
import escaque.rules.descriptive.LineSearch;
import java.util.Arrays;
import java.util.List;

/**
 * Tells where a game ends in a list that has one on each line, with no tags, numbers or results.
 * The text alone looks like one wrapped game, so this is the only scanner that tries moves on a
 * board.
 */
final class UnnumberedGames {
  /** No line from the middle of a game has this many moves that are legal from the start. */
  private static final int SURE_PLIES = 12;

  private static final int LIKELY_PLIES = 4;

  /**
   * Beyond these tokens, the game so far is not played again to see whether a line continues it.
   */
  private static final int MAX_TOKENS = 1000;

  private final Cursor cursor;
  private final Lookahead ahead;
  private final MoveCache moves;
  private final ScannedGame scan;

  UnnumberedGames(Cursor cursor, Lookahead ahead, MoveCache moves, ScannedGame scan) {
    this.cursor = cursor;
    this.ahead = ahead;
    this.moves = moves;
    this.scan = scan;
  }

  /** Whether the line that starts here reads better from the initial position than as a sequel. */
  boolean startsGame(int at) {
    if (scan.isTagged
        || scan.movetext.waitingNumber != 0
        || ahead.endOfMove(at) == at
        || !scan.movetext.hasMoves()) {
      return false;
    }
    int[] line = firstMoves(at);
    int afresh = pliesThatReplay(line);
    if (afresh == SURE_PLIES) {
      return true;
    }
    boolean isLikely =
        scan.movetext.size() <= MAX_TOKENS
            && (afresh >= LIKELY_PLIES || (afresh == line.length && followsOneLongLine()));
    if (!isLikely) {
      return false;
    }
    int[] before = scan.movetext.writtenLine(0);
    int[] both = Arrays.copyOf(before, before.length + line.length);
    System.arraycopy(line, 0, both, before.length, line.length);
    int reached = pliesThatReplay(both);
    int asSequel = reached - before.length;
    return afresh >= LIKELY_PLIES ? afresh >= asSequel : asSequel >= 0 && afresh > asSequel;
  }

  /** A table has two moves on a line, and a wrapped game has many lines. */
  private boolean followsOneLongLine() {
    Movetext movetext = scan.movetext;
    return movetext.size() > 2
        && movetext.statedNumber(0) == 0
        && cursor.endOfLine(movetext.start(0)) >= movetext.end(movetext.size() - 1);
  }

  private int[] firstMoves(int from) {
    int[] written = new int[SURE_PLIES];
    int count = 0;
    int end = cursor.endOfShortLine(from);
    for (int at = from;
        count < written.length && at < end && ahead.endOfMove(at) > at;
        at = ahead.afterNotes(ahead.endOfMove(at))) {
      written[count++] = MoveCache.written(moves.read(cursor.text, at));
    }
    return Arrays.copyOf(written, count);
  }

  /** In the language that gets furthest. */
  private static int pliesThatReplay(int[] written) {
    boolean isForeign = Arrays.stream(written).anyMatch(WrittenMove::hasForeignLetter);
    int most = 0;
    for (Notation notation : isForeign ? List.of(Notation.values()) : List.of(Notation.ENGLISH)) {
      if (most < written.length) {
        most =
            Math.max(
                most, LineSearch.find(Position.initial(), written, 0, notation).moves().length);
      }
    }
    return most;
  }
}
