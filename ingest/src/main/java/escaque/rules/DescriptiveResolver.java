package escaque.rules;

import static escaque.rules.DescriptiveMove.files;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds the legal moves that a {@link DescriptiveMove} may mean. */
public final class DescriptiveResolver {
  private static final int SLIPS_IF_ONLY_ONE_CASTLES = 4;

  /** How well a piece answers to "queen's" or "king's", from worst to best. */
  private enum WingFit {
    NONE,
    STANDS_THERE,
    BEGAN_THERE,
    IS_NEAREST
  }

  private DescriptiveResolver() {}

  /**
   * The legal moves that fit, whatever the check mark says, with the likeliest first. Some books
   * name a piece by the wing on which it began and others by the one to which it is nearer, so both
   * fit; a piece that merely stands on that wing fits only if no other does.
   */
  public static List<Integer> readings(
      Position position, int written, Notation notation, HomeWings homes) {
    List<Integer> fitting = new ArrayList<>();
    for (int move : Moves.legal(position)) {
      if (slipsButForWings(position, written, notation, move) == 0) {
        fitting.add(move);
      }
    }
    // A capture en passant is usually marked as one.
    fitting.sort(Comparator.comparing(Move::isEnPassant));
    List<Integer> readings = new ArrayList<>();
    for (WingFit fit : List.of(WingFit.IS_NEAREST, WingFit.BEGAN_THERE, WingFit.STANDS_THERE)) {
      if (fit != WingFit.STANDS_THERE || readings.isEmpty()) {
        for (int move : fitting) {
          if (wingFit(position, written, move, homes) == fit) {
            readings.add(move);
          }
        }
      }
    }
    return readings;
  }

  /** Whether each piece that a reading names by a wing is the nearer of its kind to that wing. */
  public static boolean fitsByNearness(Position position, int written, int move) {
    return wingFit(position, written, move, HomeWings.UNKNOWN) == WingFit.IS_NEAREST;
  }

  /** Whether no piece that a reading names by a wing is known to have begun on the other. */
  public static boolean fitsByHome(int written, int move, HomeWings homes) {
    return Move.isCastling(move)
        || !(beganElsewhere(DescriptiveMove.origin(written), Move.from(move), homes)
            || beganElsewhere(DescriptiveMove.target(written), Move.to(move), homes));
  }

  /** In how many of the things that it says a written move differs from a legal one. */
  public static int slips(Position position, int written, Notation notation, int move) {
    boolean isOtherWing = wingFit(position, written, move, HomeWings.UNKNOWN) == WingFit.NONE;
    return slipsButForWings(position, written, notation, move) + (isOtherWing ? 1 : 0);
  }

  private static int slipsButForWings(Position position, int written, Notation notation, int move) {
    int role = DescriptiveMove.role(written, notation);
    int target = DescriptiveMove.target(written);
    if (role == DescriptiveMove.CASTLES || Move.isCastling(move)) {
      int wing =
          Move.isShortCastling(move) ? DescriptiveMove.KING_SIDE : DescriptiveMove.QUEEN_SIDE;
      return role == DescriptiveMove.CASTLES && Move.isCastling(move)
          ? oneIf(target != DescriptiveMove.ANYWHERE && target != wing)
          : SLIPS_IF_ONLY_ONE_CASTLES;
    }
    int color = position.turn();
    int captured = DescriptiveMove.captured(written);
    boolean capturesSo =
        captured == DescriptiveMove.EN_PASSANT
            ? Move.isEnPassant(move)
            : captured == Move.captured(move);
    int targetSlips = placeSlips(color, target, Move.to(move));
    if (Move.isEnPassant(move)) {
      targetSlips = Math.min(targetSlips, placeSlips(color, target, Move.enPassantVictim(move)));
    }
    // A capture and a quiet move have little of their text in common.
    return oneIf(role != Move.role(move))
        + oneIf(DescriptiveMove.promotion(written) != Move.promotion(move))
        + oneIf(!capturesSo)
        + oneIf((captured != Role.NONE) != Move.isCapture(move))
        + placeSlips(color, DescriptiveMove.origin(written), Move.from(move))
        + targetSlips;
  }

  private static int placeSlips(int color, int place, int square) {
    int rank = DescriptiveMove.place(DescriptiveMove.ANYWHERE, DescriptiveMove.rank(place));
    return oneIf(!Squares.contains(DescriptiveMove.squares(color, files(place)), square))
        + oneIf(!Squares.contains(DescriptiveMove.squares(color, rank), square));
  }

  private static WingFit wingFit(Position position, int written, int move, HomeWings homes) {
    if (Move.isCastling(move)) {
      return WingFit.IS_NEAREST;
    }
    WingFit mover =
        pieceFit(position, files(DescriptiveMove.origin(written)), Move.from(move), homes);
    WingFit victim =
        pieceFit(position, files(DescriptiveMove.target(written)), Move.to(move), homes);
    return mover.compareTo(victim) < 0 ? mover : victim;
  }

  private static WingFit pieceFit(Position position, int wing, int square, HomeWings homes) {
    if (wing < DescriptiveMove.QUEEN_SIDE || position.roleAt(square) == Role.NONE) {
      return WingFit.IS_NEAREST;
    }
    boolean isQueens = wing == DescriptiveMove.QUEEN_SIDE;
    long twins =
        position.pieces(position.colorAt(square), position.roleAt(square)) & ~Squares.of(square);
    boolean isNearest = true;
    for (long rest = twins; rest != 0; rest = Squares.withoutFirst(rest)) {
      int filesToTwin = Square.file(Squares.first(rest)) - Square.file(square);
      isNearest &= isQueens ? filesToTwin > 0 : filesToTwin < 0;
    }
    if (isNearest) {
      return WingFit.IS_NEAREST;
    }
    if (Squares.contains(isQueens ? homes.queenSide() : homes.kingSide(), square)) {
      return WingFit.BEGAN_THERE;
    }
    return Squares.contains(HomeWings.QUEEN_SIDE_SQUARES, square) == isQueens
        ? WingFit.STANDS_THERE
        : WingFit.NONE;
  }

  private static boolean beganElsewhere(int place, int square, HomeWings homes) {
    long others = files(place) == DescriptiveMove.QUEEN_SIDE ? homes.kingSide() : homes.queenSide();
    return files(place) >= DescriptiveMove.QUEEN_SIDE && Squares.contains(others, square);
  }

  private static int oneIf(boolean condition) {
    return condition ? 1 : 0;
  }
}
