package escaque.report.explorer;

import escaque.report.tally.ScannedGame;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.text.Utf8Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/**
 * Steps through the beginnings of games, which are all that the explorer needs of them. Each is
 * packed as ints: a header, then its moves. Header bits 0-4: half-moves, 5: side, 6-7: outcome, 8
 * on: mean rating.
 */
public final class Beginning {
  private static final int PLIES_MASK = 0x1f;
  private static final int SIDE_SHIFT = 5;
  private static final int OUTCOME_SHIFT = 6;
  private static final int RATING_SHIFT = 8;
  private static final int MAX_RATING = (1 << 20) - 1;

  private final IntBuffer packed;
  private final Position position = Position.initial();
  private int header;
  private int firstMove;
  private int played;

  Beginning(byte[] packed) {
    this.packed = ByteBuffer.wrap(packed).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
  }

  /** Packs the beginning of a game, if it has any move from the usual start. */
  public static void append(ScannedGame game, Utf8Buffer out) {
    int plies = Math.min(Explorer.DEPTH, game.plies());
    if (plies > 0 && game.hasUsualStart()) {
      int rating = Math.min(MAX_RATING, game.meanRating());
      out.appendInt(
          plies
              | game.side() << SIDE_SHIFT
              | game.outcome() << OUTCOME_SHIFT
              | rating << RATING_SHIFT);
      int[] moves = game.replay().moves(plies);
      for (int ply = 0; ply < plies; ply++) {
        out.appendInt(moves[ply]);
      }
    }
  }

  /** Moves on to the next game; false after the last. */
  boolean next() {
    int at = firstMove + plies();
    if (at == packed.limit()) {
      return false;
    }
    if (played > 0) {
      position.reset();
      played = 0;
    }
    header = packed.get(at);
    firstMove = at + 1;
    return true;
  }

  int plies() {
    return header & PLIES_MASK;
  }

  int side() {
    return (header >>> SIDE_SHIFT) & 1;
  }

  int outcome() {
    return (header >>> OUTCOME_SHIFT) & 3;
  }

  int rating() {
    return header >>> RATING_SHIFT;
  }

  /** The half-move with this index, from 0, or none after the last. */
  int move(int index) {
    return index < plies() ? packed.get(firstMove + index) : Move.NONE;
  }

  /** The board after this many half-moves. It is played only when asked for, and only forwards. */
  Position after(int plies) {
    for (; played < plies; played++) {
      position.play(move(played));
    }
    return position;
  }
}
