package escaque.pgn.replay;

import escaque.rules.Position;

/**
 * A fault that a replay found at a token. It is cheap, and is put into words only if the replay's
 * language is the one taken.
 *
 * @param depth how many variations deep the token lies
 * @param position the board before the token, or after it for a false mark
 */
record ReplayFault(Kind kind, int token, int depth, Position position) {
  /** The kind of fault. */
  enum Kind {
    /** It is no move, or no one legal move. */
    REFUSED,
    FALSE_MATE_MARK,
    FALSE_CHECK_MARK,
    FALSE_CAPTURE_MARK,
    PASS,
    /** From here on the move numbers disagree with the board. */
    NUMBERING
  }
}
