package escaque.repair;

import escaque.pgn.Game;
import escaque.pgn.score.Movetext;
import escaque.pgn.score.Result;
import escaque.rules.Color;
import escaque.rules.Move;
import escaque.rules.MoveResolver;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.WrittenMove;
import java.util.Arrays;

/** A game's main line as written, past its fault too, on which changes can be tried. */
final class WrittenScore {
  /** How the score went on from some position. */
  record Trial(int reached, int falseMarks, int missingMarks, int needlessSquares) {}

  private final Game game;
  private final Notation notation;
  private final int[] tokens;
  private final int[] written;
  private final boolean marksChecks;
  private final boolean marksCaptures;
  private long pliesTried;

  WrittenScore(Game game) {
    this.game = game;
    this.notation = game.notation();
    Movetext movetext = game.movetext();
    int[] found = new int[movetext.size()];
    int count = 0;
    for (int token = movetext.nextInLine(-1); token >= 0; token = movetext.nextInLine(token)) {
      found[count++] = token;
    }
    this.tokens = Arrays.copyOf(found, count);
    this.written = new int[count];
    boolean anyCheck = false;
    boolean anyCapture = false;
    for (int ply = 0; ply < count; ply++) {
      boolean isMove = movetext.kind(tokens[ply]) == Movetext.MOVE;
      written[ply] = isMove ? movetext.written(tokens[ply]) : WrittenMove.NONE;
      anyCheck |= WrittenMove.checkMark(written[ply]) != WrittenMove.NO_MARK;
      anyCapture |= WrittenMove.hasCaptureMark(written[ply]);
    }
    // A score with no check in it may or may not be one that marks them; most are.
    this.marksChecks = anyCheck || anyCapture;
    this.marksCaptures = anyCapture;
  }

  int size() {
    return written.length;
  }

  int token(int ply) {
    return tokens[ply];
  }

  int written(int ply) {
    return written[ply];
  }

  String text(int ply) {
    return game.movetext().text(tokens[ply]);
  }

  long pliesTried() {
    return pliesTried;
  }

  /** Plays the score from a half-move on, on a board that it uses up, until it fails or ends. */
  Trial playOn(Position board, int from) {
    int falseMarks = 0;
    int missingMarks = 0;
    int needlessSquares = 0;
    int ply = from;
    for (; ply < written.length && written[ply] != WrittenMove.NONE; ply++) {
      int move = MoveResolver.resolve(board, written[ply], notation);
      if (move == Move.NONE) {
        break;
      }
      int played = board.play(move);
      falseMarks += falseMarks(written[ply], played, board);
      missingMarks += missingMarks(written[ply], played);
      needlessSquares += WrittenMove.namesNeedlessOrigin(written[ply], played) ? 1 : 0;
    }
    pliesTried += ply - from + 1L;
    if (ply == written.length && contradictsResult(board)) {
      falseMarks++;
    }
    return new Trial(ply, falseMarks, missingMarks, needlessSquares);
  }

  static int falseMarks(int written, int played, Position after) {
    if (!WrittenMove.hasDoubtfulMark(written, played)) {
      return 0;
    }
    return (WrittenMove.hasFalseCheckMark(written, after) ? 1 : 0)
        + (WrittenMove.hasFalseCaptureMark(written, played) ? 1 : 0);
  }

  int missingMarks(int written, int played) {
    boolean check =
        marksChecks
            && Move.isCheck(played)
            && WrittenMove.checkMark(written) == WrittenMove.NO_MARK;
    boolean capture =
        marksCaptures && Move.isCapture(played) && !WrittenMove.hasCaptureMark(written);
    return (check ? 1 : 0) + (capture ? 1 : 0);
  }

  private boolean contradictsResult(Position end) {
    Result result = game.result();
    return result != Result.UNKNOWN
        && end.isCheckmate()
        && result != Result.winFor(Color.opposite(end.turn()));
  }
}
