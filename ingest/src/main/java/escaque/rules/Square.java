package escaque.rules;

/** A square as an int: a1 is 0, b1 is 1, h8 is 63. Files and ranks count from 0. */
public final class Square {
  public static final int NONE = -1;

  private Square() {}

  public static int of(int file, int rank) {
    return rank * 8 + file;
  }

  /** The square named like {@code e4}, or {@link #NONE}. */
  public static int parse(String name) {
    if (name.length() != 2) {
      return NONE;
    }
    int file = name.charAt(0) - 'a';
    int rank = name.charAt(1) - '1';
    return isOnBoard(file, rank) ? of(file, rank) : NONE;
  }

  public static boolean isOnBoard(int file, int rank) {
    return ((file | rank) & ~7) == 0;
  }

  public static int file(int square) {
    return square & 7;
  }

  public static int rank(int square) {
    return square >>> 3;
  }

  public static char fileLetter(int square) {
    return (char) ('a' + file(square));
  }

  public static char rankDigit(int square) {
    return (char) ('1' + rank(square));
  }

  public static String name(int square) {
    return "" + fileLetter(square) + rankDigit(square);
  }
}
