package escaque.repair;

import escaque.pgn.Game;
import escaque.pgn.score.Movetext;
import escaque.pgn.score.Result;
import escaque.problem.ScoreStyle;
import escaque.rules.Color;
import escaque.rules.DescriptiveResolver;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.rules.WrittenMove;
import java.util.Arrays;

/** A game's main line as written, past its fault too, and what its marks say against a move. */
final class WrittenScore {
  // The costs of a reading of the score. A slip, one wrong letter or digit, costs the most.
  static final int SLIP = 1000;
  private static final int FALSE_MARK = 700;
  private static final int MISSING_MARK = 500;
  private static final int NEEDLESS_ORIGIN = 300;

  private final Game game;
  private final ScoreStyle style;
  private final int[] tokens;
  private final int[] written;
  private final boolean marksChecks;
  private final boolean marksCaptures;

  WrittenScore(Game game) {
    this.game = game;
    this.style = game.style();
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
    // A score that marks captures is taken to mark checks, but old descriptive books often do not.
    this.marksChecks = anyCheck || (anyCapture && !style.isDescriptive());
    this.marksCaptures = anyCapture;
  }

  Game game() {
    return game;
  }

  ScoreStyle style() {
    return style;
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

  /** All that counts against taking a text for the move that has been played. */
  int doubt(int text, int played, Position after) {
    return markDoubt(text, played, after)
        + (WrittenMove.namesNeedlessOrigin(text, played) ? NEEDLESS_ORIGIN : 0);
  }

  /** What its check and capture marks, or the lack of them, count against it. */
  int markDoubt(int text, int played, Position after) {
    int doubt = 0;
    if (WrittenMove.hasDoubtfulMark(text, played)) {
      doubt += WrittenMove.hasFalseCheckMark(text, after) ? FALSE_MARK : 0;
      doubt += WrittenMove.hasFalseCaptureMark(text, played) ? FALSE_MARK : 0;
    }
    if (marksChecks && Move.isCheck(played) && WrittenMove.checkMark(text) == WrittenMove.NO_MARK) {
      doubt += MISSING_MARK;
    }
    return doubt
        + (marksCaptures && Move.isCapture(played) && !WrittenMove.hasCaptureMark(text)
            ? MISSING_MARK
            : 0);
  }

  /** What the game's result counts against ending here. */
  int resultDoubt(Position end) {
    Result result = game.result();
    boolean isContradicted =
        result != Result.UNKNOWN
            && end.isCheckmate()
            && result != Result.winFor(Color.opposite(end.turn()));
    return isContradicted ? FALSE_MARK : 0;
  }

  /** How many slips of the pen part a text from a legal move. */
  int slips(Position position, int text, int move) {
    if (text == WrittenMove.NONE) {
      return 2;
    }
    return WrittenMove.isDescriptive(text)
        ? DescriptiveResolver.slips(position, text, game.notation(), move)
        : Spelling.distance(text, move, game.notation());
  }
}
