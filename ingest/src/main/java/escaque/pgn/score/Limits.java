package escaque.pgn.score;

/** The limits on one game. They bound memory, and sit far above real use. */
public final class Limits {
  public static final int MEBIBYTES = 16;
  public static final int BYTES = MEBIBYTES << 20;

  /** Moves, comments, glyphs and brackets together. */
  public static final int TOKENS = 2_000_000;

  public static final int TAGS = 10_000;
  public static final int NESTING = 1_000;

  /** Of problems that leave a game sound, only the first ones are listed. */
  public static final int WARNINGS = 20;

  private Limits() {}
}
