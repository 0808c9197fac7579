package escaque.report.explorer;

import escaque.report.tally.ScannedGame;
import escaque.rules.Castling;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.rules.Squares;
import java.io.Serializable;
import java.util.Arrays;
import java.util.function.LongPredicate;

/**
 * The first moves of many games, packed in ints. A game is its lot for the sample, a head, and its
 * moves. Bits 0-4 of the head: the number of moves, 5: the side, 6-7: the outcome, 8 up: the
 * rating.
 */
public final class FirstMoves implements Serializable {
  /** The explorer's depth in half-moves. */
  static final int DEPTH = 20;

  /** A position's key has this many low bits clear. */
  static final int SPARE_BITS = 5;

  private static final long serialVersionUID = 1L;
  private static final int SPARE_MASK = (1 << SPARE_BITS) - 1;
  private static final int MAX_RATING = (1 << 20) - 1;
  static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

  private int[] packed = new int[1024];
  private int size;

  /** Is told of each position of each game. */
  interface Visitor {
    /** The move is the one played there, or 0; the head is the game's. */
    void visit(long key, long occupied, int ply, int move, int head);
  }

  static int outcome(int head) {
    return head >>> 6 & 3;
  }

  static int rating(int head) {
    return head >>> 8;
  }

  /** A position as it is seen from one side, for a player has a repertoire with each colour. */
  static long key(Position position, int side) {
    return (position.hash() ^ (side * GOLDEN_RATIO)) & ~SPARE_MASK;
  }

  public void add(ScannedGame game) {
    if (!game.hasUsualStart() || game.plies() == 0) {
      return;
    }
    int plies = Math.min(DEPTH, game.plies());
    reserve(2 + plies);
    packed[size++] = (int) ((game.id() * GOLDEN_RATIO) >>> 33);
    int rating = Math.min(MAX_RATING, game.meanRating());
    packed[size++] = plies | game.side() << 5 | game.outcome() << 6 | rating << 8;
    for (int index = 0; index < plies; index++) {
      packed[size++] = game.replay().move(index);
    }
  }

  /** About this part of the games; which ones depends only on their places in the database. */
  public FirstMoves sample(double part) {
    FirstMoves sample = new FirstMoves();
    for (int at = 0; at < size; at += lengthAt(at)) {
      if (packed[at] <= part * Integer.MAX_VALUE) {
        sample.reserve(lengthAt(at));
        System.arraycopy(packed, at, sample.packed, sample.size, lengthAt(at));
        sample.size += lengthAt(at);
      }
    }
    return sample.trimmed();
  }

  public FirstMoves trimmed() {
    packed = Arrays.copyOf(packed, size);
    return this;
  }

  /** No fewer than the positions that {@link #walk} visits. */
  int size() {
    return size;
  }

  /**
   * Visits the positions whose occupied squares are wanted. Most games soon leave the common lines,
   * and the rest of their moves are then never played on a board.
   */
  void walk(LongPredicate isWanted, Visitor visitor) {
    Position position = Position.initial();
    for (int at = 0; at < size; at += lengthAt(at)) {
      int head = packed[at + 1];
      int plies = head & SPARE_MASK;
      position.reset();
      long occupied = position.occupied();
      int played = 0;
      for (int ply = 0; ply <= plies; ply++) {
        int move = ply < plies ? packed[at + 2 + ply] : Move.NONE;
        if (isWanted.test(occupied)) {
          while (played < ply) {
            position.play(packed[at + 2 + played++]);
          }
          visitor.visit(key(position, head >>> 5 & 1), occupied, ply, move, head);
        }
        occupied = occupiedAfter(occupied, move);
      }
    }
  }

  private static long occupiedAfter(long occupied, int move) {
    int from = Move.from(move);
    int to = Move.to(move);
    long left =
        Squares.of(from) | Squares.of(Move.isEnPassant(move) ? Move.enPassantVictim(move) : to);
    long rook = Move.isCastling(move) ? Squares.of(Castling.rookTarget(from, to)) : 0;
    return Move.isPass(move)
        ? occupied
        : (occupied & ~left) | Squares.of(Move.landing(move)) | rook;
  }

  private int lengthAt(int at) {
    return 2 + (packed[at + 1] & SPARE_MASK);
  }

  private void reserve(int more) {
    if (size + more > packed.length) {
      packed = Arrays.copyOf(packed, 2 * (size + more));
    }
  }
}
