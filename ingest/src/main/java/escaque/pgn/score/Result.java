package escaque.pgn.score;

import escaque.rules.Color;

/** How a game came out. */
public enum Result {
  WHITE_WINS("1-0"),
  BLACK_WINS("0-1"),
  DRAW("1/2-1/2"),
  UNKNOWN("*");

  private final String marker;

  Result(String marker) {
    this.marker = marker;
  }

  public static Result winFor(int color) {
    return color == Color.WHITE ? WHITE_WINS : BLACK_WINS;
  }

  public boolean isDecisive() {
    return this == WHITE_WINS || this == BLACK_WINS;
  }

  /** The standard spelling. */
  public String marker() {
    return marker;
  }
}
