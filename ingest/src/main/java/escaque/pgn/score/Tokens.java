package escaque.pgn.score;

/**
 * How {@link Movetext} lays its tokens out in an array. A token is two longs, so that adding one
 * takes two stores:
 *
 * <ul>
 *   <li>Its content. Low half: a written move, a glyph, or where other text ends. High half: the
 *       move played or else its draft; none for a comment or glyph, and a blank draft for the rest.
 *   <li>Its place. Bits 0-31: the start, 32-34: the kind, 35-42: the length of a move or glyph, 43
 *       on: a move's stated number.
 * </ul>
 */
public final class Tokens {
  public static final int LONGS = 2;

  private static final int CONTENT = 0;
  private static final int PLACE = 1;
  private static final int KIND_SHIFT = 32;
  private static final int LENGTH_SHIFT = 35;
  private static final int NUMBER_SHIFT = 43;
  private static final long LOW_HALF = 0xffffffffL;

  private Tokens() {}

  public static long content(int value, int moveOrDraft) {
    return (long) moveOrDraft << 32 | (value & LOW_HALF);
  }

  public static long place(int kind, int start, int length, int statedNumber) {
    return (long) statedNumber << NUMBER_SHIFT
        | (long) length << LENGTH_SHIFT
        | (long) kind << KIND_SHIFT
        | start;
  }

  public static void put(long[] tokens, int index, long content, long place) {
    tokens[index * LONGS + PLACE] = place;
    tokens[index * LONGS + CONTENT] = content;
  }

  public static int value(long[] tokens, int index) {
    return (int) tokens[index * LONGS + CONTENT];
  }

  public static int moveOrDraft(long[] tokens, int index) {
    return (int) (tokens[index * LONGS + CONTENT] >>> 32);
  }

  public static void setMove(long[] tokens, int index, int move) {
    tokens[index * LONGS + CONTENT] = content(value(tokens, index), move);
  }

  public static int start(long[] tokens, int index) {
    return (int) tokens[index * LONGS + PLACE];
  }

  public static int kind(long[] tokens, int index) {
    return (int) (tokens[index * LONGS + PLACE] >>> KIND_SHIFT) & 7;
  }

  public static int length(long[] tokens, int index) {
    return (int) (tokens[index * LONGS + PLACE] >>> LENGTH_SHIFT) & 0xff;
  }

  public static int statedNumber(long[] tokens, int index) {
    return (int) (tokens[index * LONGS + PLACE] >>> NUMBER_SHIFT);
  }
}
