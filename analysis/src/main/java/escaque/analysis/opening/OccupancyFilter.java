package escaque.analysis.opening;

import escaque.rules.Castling;
import escaque.rules.Mix;
import escaque.rules.Move;
import escaque.rules.Squares;
import java.io.Serializable;
import java.util.Collection;

/**
 * Which squares are occupied in some positions, as a Bloom filter. Following just the occupied
 * squares through a game is far cheaper than replaying it, and rules out nearly every position.
 */
public final class OccupancyFilter implements Serializable {
  private static final long serialVersionUID = 1L;

  private final long[] words;
  private final int fewestMen;

  public OccupancyFilter(Collection<Long> positions) {
    words = new long[2 * Integer.highestOneBit(positions.size() | 1)];
    fewestMen = positions.stream().mapToInt(Long::bitCount).min().orElse(0);
    for (long occupied : positions) {
      long hash = hash(occupied);
      words[wordOf(hash)] |= bitsOf(hash);
    }
  }

  /** The occupied squares after a move. */
  public static long after(long occupied, int move) {
    int from = Move.from(move);
    int to = Move.to(move);
    long left = occupied & ~Squares.of(from);
    if (Move.isCastling(move)) {
      long arrived =
          Squares.of(Castling.kingTarget(from, to)) | Squares.of(Castling.rookTarget(from, to));
      return (left & ~Squares.of(to)) | arrived;
    }
    if (Move.isEnPassant(move)) {
      return (left & ~Squares.of(Move.enPassantVictim(move))) | Squares.of(to);
    }
    return Move.isPass(move) ? occupied : left | Squares.of(to);
  }

  public boolean mayHave(long occupied) {
    long hash = hash(occupied);
    return (bitsOf(hash) & ~words[wordOf(hash)]) == 0;
  }

  /** False once too many men have been taken for any of the positions to arise. */
  boolean mayComeTo(long occupied) {
    return Squares.count(occupied) >= fewestMen;
  }

  private int wordOf(long hash) {
    return (int) (hash >>> 26) & (words.length - 1);
  }

  private static long bitsOf(long hash) {
    return Squares.of((int) (hash >>> 58))
        | Squares.of((int) (hash >>> 52))
        | Squares.of((int) (hash >>> 46));
  }

  private static long hash(long occupied) {
    return (occupied ^ (occupied >>> 31)) * Mix.GOLDEN;
  }
}
