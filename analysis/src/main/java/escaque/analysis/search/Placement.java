package escaque.analysis.search;

import escaque.rules.Color;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Square;
import escaque.rules.Squares;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Men on squares, and what a game must show for all of them to stand there at once. */
final class Placement implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final long KINGS_CASTLED = 0x4400000000000044L;
  private static final long ROOKS_CASTLED = 0x2800000000000028L;

  /** A man, with its square as the text of a move spells it. */
  private record Man(int color, int role, int square, String squareName) implements Serializable {
    boolean standsIn(Position position) {
      return Squares.contains(position.pieces(color, role), square);
    }

    /**
     * Where a move that may bring it to its square is next written, or -1. Colours are not told.
     */
    int nextArrival(String moves, int from) {
      int at = moves.indexOf(squareName, from);
      while (at >= 0 && !arrivesAt(moves, at)) {
        at = moves.indexOf(squareName, at + 1);
      }
      return at;
    }

    boolean mayArriveByCastling() {
      long squares = role == Role.KING ? KINGS_CASTLED : role == Role.ROOK ? ROOKS_CASTLED : 0;
      return Squares.contains(squares, square);
    }

    private boolean arrivesAt(String moves, int at) {
      char initial = moves.charAt(moves.lastIndexOf(' ', at) + 1);
      if (role == Role.PAWN) {
        return initial >= 'a';
      }
      char letter = Role.letter(role);
      boolean promotes = at + 3 < moves.length() && moves.charAt(at + 2) == '=';
      return letter == (promotes ? moves.charAt(at + 3) : initial);
    }
  }

  /** Pieces before pawns, since a piece visits a given square in fewer games. */
  private final Man[] men;

  private final long[] byRole = new long[Role.KING + 1];
  private final long[] bySide = new long[2];

  Placement(Position board) {
    List<Man> all = new ArrayList<>();
    for (int role = Role.KING; role >= Role.PAWN; role--) {
      byRole[role] = board.pieces(role);
      for (long rest = byRole[role]; rest != 0; rest = Squares.withoutFirst(rest)) {
        int square = Squares.first(rest);
        all.add(new Man(board.colorAt(square), role, square, Square.name(square)));
      }
    }
    men = all.toArray(new Man[0]);
    bySide[Color.WHITE] = board.side(Color.WHITE);
    bySide[Color.BLACK] = board.side(Color.BLACK);
  }

  /** Whether they all stand there, whatever else does. */
  boolean isIn(Position position) {
    long missing =
        (bySide[Color.WHITE] & ~position.side(Color.WHITE))
            | (bySide[Color.BLACK] & ~position.side(Color.BLACK));
    for (int role = Role.PAWN; missing == 0 && role <= Role.KING; role++) {
      missing = byRole[role] & ~position.pieces(role);
    }
    return missing == 0;
  }

  /** Whether each man starts on its square, or the text has a move that may bring it there. */
  boolean mayAllArrive(SearchedGame game) {
    for (Man man : men) {
      if (!man.standsIn(game.start())
          && !(man.mayArriveByCastling() && game.moves().contains("O-O"))
          && man.nextArrival(game.moves(), 0) < 0) {
        return false;
      }
    }
    return true;
  }

  /** The last half-move that may bring one of the men to its square, or 0. */
  int lastArrival(SearchedGame game) {
    String moves = game.moves();
    int last = -1;
    for (Man man : men) {
      for (int at = man.nextArrival(moves, last + 1);
          at >= 0;
          at = man.nextArrival(moves, at + 1)) {
        last = at;
      }
      last = man.mayArriveByCastling() ? Math.max(last, moves.lastIndexOf("O-O")) : last;
    }
    return last < 0 ? 0 : game.plyAt(last);
  }

  /** Pawns do not go back, and men do not return. */
  boolean canFollow(Position position) {
    return canFollow(position, Color.WHITE, Squares.rank(1))
        && canFollow(position, Color.BLACK, Squares.rank(6));
  }

  private boolean canFollow(Position position, int color, long pawnRank) {
    long wantedPawns = bySide[color] & byRole[Role.PAWN];
    long pawns = position.pieces(color, Role.PAWN);
    return (wantedPawns & pawnRank & ~pawns) == 0
        && Squares.count(pawns) >= Squares.count(wantedPawns)
        && Squares.count(position.side(color)) >= Squares.count(bySide[color]);
  }
}
