package escaque.problem;

import java.util.Locale;

/** The stable name of a kind of problem. docs/problems.md has an example of each. */
public enum Code {
  PIECE_CANNOT_REACH(Status.ILLEGAL),
  PATH_BLOCKED(Status.ILLEGAL),
  OWN_PIECE_ON_SQUARE(Status.ILLEGAL),
  LEAVES_KING_IN_CHECK(Status.ILLEGAL),
  ILLEGAL_CASTLING(Status.ILLEGAL),
  ILLEGAL_EN_PASSANT(Status.ILLEGAL),
  ILLEGAL_PROMOTION(Status.ILLEGAL),
  AMBIGUOUS_MOVE(Status.ILLEGAL),
  MISSING_HALF_MOVE(Status.ILLEGAL),
  SKIPPED_MOVES(Status.ILLEGAL),
  REPEATED_MOVE(Status.ILLEGAL),
  MOVE_AFTER_MATE(Status.ILLEGAL),
  MOVE_AFTER_STALEMATE(Status.ILLEGAL),
  IMPOSSIBLE_POSITION(Status.ILLEGAL),

  TRUNCATED_GAME(Status.CORRUPT),
  UNCLOSED_COMMENT(Status.CORRUPT),
  UNCLOSED_VARIATION(Status.CORRUPT),
  BINARY_DATA(Status.CORRUPT),
  UNREADABLE_MOVE(Status.CORRUPT),
  BAD_FEN(Status.CORRUPT),
  BAD_TAG(Status.CORRUPT),
  GAME_TOO_LARGE(Status.CORRUPT),
  NESTING_TOO_DEEP(Status.CORRUPT),

  RESULT_MISMATCH(Status.SUSPECT),
  RESULT_CONTRADICTS_MATE(Status.SUSPECT),
  RESULT_CONTRADICTS_STALEMATE(Status.SUSPECT),
  MISSING_RESULT(Status.SUSPECT),
  EARLY_RESULT(Status.SUSPECT),
  MOVE_IN_PROSE(Status.SUSPECT),
  FALSE_MATE_MARK(Status.SUSPECT),
  FALSE_CHECK_MARK(Status.SUSPECT),
  FALSE_CAPTURE_MARK(Status.SUSPECT),
  ILLEGAL_MOVE_IN_VARIATION(Status.SUSPECT),
  NULL_MOVE(Status.SUSPECT),
  WRONG_MOVE_NUMBER(Status.SUSPECT),
  STRAY_BRACKET(Status.SUSPECT),
  AMBIGUOUS_NOTATION(Status.SUSPECT),

  UNSUPPORTED_VARIANT(Status.UNSUPPORTED);

  private final Status status;
  private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');

  Code(Status status) {
    this.status = status;
  }

  /** The status that this problem gives a game. */
  public Status status() {
    return status;
  }

  /** The name that is stored and printed. */
  public String id() {
    return id;
  }
}
