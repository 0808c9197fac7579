package escaque.report.html;

import escaque.report.figures.Line;
import escaque.rules.Castling;
import escaque.rules.Color;
import escaque.rules.Fen;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.San;
import escaque.rules.Square;
import escaque.rules.Squares;
import escaque.text.Language;

/**
 * Positions and moves for the page's script, which knows no rules.
 *
 * <p>A board is 64 letters from a1, with a dot for an empty square. A step is a move's text, its
 * origin and target, and, if it does more than shift one piece, each square that it changes: {@code
 * Nf3,g1f3} or {@code O-O,e1g1,e1.h1.g1Kf1R}.
 */
public final class BoardSteps {
  private static final int SQUARES = 64;
  private static final char EMPTY = '.';

  private BoardSteps() {}

  public static String board(Position position) {
    char[] letters = new char[SQUARES];
    for (int square = 0; square < SQUARES; square++) {
      boolean isOccupied = Squares.contains(position.occupied(), square);
      letters[square] = isOccupied ? Fen.letterAt(position, square) : EMPTY;
    }
    return new String(letters);
  }

  /** The step of a move that has its check and mate flags. */
  public static String step(int move, Language language) {
    String text = San.of(move, Line.notation(language));
    if (Move.isPass(move)) {
      return text;
    }
    String step = text + ',' + Square.name(Move.from(move)) + Square.name(Move.landing(move));
    return Move.isSpecial(move) ? step + ',' + changes(move) : step;
  }

  private static String changes(int move) {
    int from = Move.from(move);
    int to = Move.to(move);
    String vacated = Square.name(from) + EMPTY;
    if (Move.isCastling(move)) {
      boolean isWhite = Square.rank(from) == Color.homeRank(Color.WHITE);
      return vacated
          + (Square.name(to) + EMPTY)
          + placed(Castling.kingTarget(from, to), Role.KING, isWhite)
          + placed(Castling.rookTarget(from, to), Role.ROOK, isWhite);
    }
    boolean isWhite = Square.rank(to) > Square.rank(from);
    return Move.isEnPassant(move)
        ? vacated + Square.name(Move.enPassantVictim(move)) + EMPTY + placed(to, Role.PAWN, isWhite)
        : vacated + placed(to, Move.promotion(move), isWhite);
  }

  private static String placed(int square, int role, boolean isWhite) {
    char letter = Role.letter(role);
    return Square.name(square) + (isWhite ? letter : Character.toLowerCase(letter));
  }
}
