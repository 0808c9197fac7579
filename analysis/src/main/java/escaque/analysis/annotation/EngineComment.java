package escaque.analysis.annotation;

import static escaque.analysis.annotation.Annotations.NONE;

/** Reads the comments that the programs which run engine matches leave after each move. */
final class EngineComment {
  /** No search sees this far; Arena prints M500 for a score that it cannot read. */
  private static final int IMPOSSIBLE_MATE = 500;

  private final CommentCursor cursor = new CommentCursor();
  int eval;
  int clock;
  int moveTime;

  /** False if the comment is in none of the styles. It starts and ends with no blank. */
  boolean read(byte[] text, int from, int to, int mover) {
    eval = NONE;
    clock = NONE;
    moveTime = NONE;
    return isBookMove(cursor.open(text, from, to))
        || cursor.open(text, from, to).take("WhiteEngineOptions:")
        || readScoreAndDepth(cursor.open(text, from, to), mover)
        || readFields(cursor.open(text, from, to));
  }

  private static boolean isBookMove(CommentCursor comment) {
    return comment.take("book") && (comment.isAtEnd() || comment.take(", mb="));
  }

  /** Whether a comment's words are only the reply that an engine expected. */
  boolean isExpectedMove(byte[] text, int from, int to) {
    return cursor.open(text, from, to).takeExpectedMove() && cursor.isAtEnd();
  }

  /**
   * Cute Chess and Fishtest write {@code +0.90/22 1.9s}, and Arena {@code (e7d5) +0.23/9 4}.
   * OpenBench writes {@code +0.30/21 2424 1511177} or {@code +0.30 21/30 2424 1511177}, with
   * milliseconds and nodes. The score is the mover's. Cute Chess counts a mate in plies, and Arena
   * in moves.
   */
  private boolean readScoreAndDepth(CommentCursor comment, int mover) {
    boolean isArena = comment.take('(') && comment.skipPast(')');
    comment.skipBlanks();
    int sign = comment.sign();
    boolean isMate = comment.take('M');
    boolean hasDecimals = comment.hasNumberBefore('.');
    int score = isMate ? comment.wholeNumber() : comment.centipawns();
    comment.skipBlanks();
    boolean hasTwoDepths = comment.wholeNumber() != NONE;
    // A score has decimals, which tells it from "1/2" and "3/4 of the moves".
    if (!(isMate || hasDecimals)
        || score == NONE
        || !comment.take('/')
        || comment.wholeNumber() == NONE) {
      return false;
    }
    int amount = !isMate ? score : mateIn(isArena ? score : (score + 1) / 2);
    eval = amount == NONE ? NONE : Eval.seenBy(mover, sign * amount);
    comment.skipBlanks();
    boolean isMillis = comment.hasWholeMillis();
    if (hasTwoDepths && !isMillis) {
      return false;
    }
    moveTime = isMillis ? comment.wholeNumber() : comment.millis();
    // Words straight after the figures are prose, as in "5.5/9 was enough".
    return isArena || moveTime != NONE || comment.isAtEnd() || comment.take(',');
  }

  /** TCEC writes {@code d=33, mt=107710, tl=1702290, wv=0.70,} with the score from White's side. */
  private boolean readFields(CommentCursor comment) {
    if (!comment.take("d=") && !comment.take("ev=")) {
      return false;
    }
    while (comment.skipPast(',')) {
      comment.skipBlanks();
      if (comment.take("mt=")) {
        moveTime = fieldMillis(comment);
      } else if (comment.take("tl=")) {
        clock = fieldMillis(comment);
      } else if (comment.take("wv=")) {
        int sign = comment.sign();
        int amount =
            comment.take('M') ? mateIn((comment.wholeNumber() + 1) / 2) : comment.centipawns();
        eval = amount == NONE ? NONE : sign * amount;
      }
    }
    return true;
  }

  /** Milliseconds, or in the early seasons {@code 00:01:47}. */
  private static int fieldMillis(CommentCursor comment) {
    return comment.hasNumberBefore(':') ? comment.millis() : comment.wholeNumber();
  }

  private static int mateIn(int moves) {
    return moves < IMPOSSIBLE_MATE ? Eval.mateIn(moves) : NONE;
  }
}
