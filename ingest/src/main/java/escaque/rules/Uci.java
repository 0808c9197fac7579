package escaque.rules;

/** Moves as engines write them: {@code e2e4}, {@code e7e8q}. */
public final class Uci {
  private Uci() {}

  /** The legal move that the text means, or {@link Move#NONE}. Both ways to castle are read. */
  public static int parse(Position position, String text) {
    int form = WrittenMove.form(San.read(text));
    boolean isUci = form == WrittenMove.COORDINATES || form == WrittenMove.PASS;
    return isUci ? San.parse(position, text) : Move.NONE;
  }

  /** Castling goes to the king's new square, or in a Chess960 position to the rook's square. */
  public static String of(Position position, int move) {
    if (Move.isPass(move)) {
      return "0000";
    }
    int to = position.isChess960() ? Move.to(move) : Move.landing(move);
    String squares = Square.name(Move.from(move)) + Square.name(to);
    int promotion = Move.promotion(move);
    return promotion == Role.NONE
        ? squares
        : squares + Character.toLowerCase(Role.letter(promotion));
  }
}
