package escaque.sql;

import escaque.analysis.Phase;
import escaque.analysis.tactics.Tactics;
import escaque.pgn.SanLine;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.rules.Uci;
import java.util.function.Supplier;

/**
 * The half-moves of one game, by their index from 0. Nothing is replayed until something needs it,
 * and it is quickest to ask in order. It holds large caches, so keep one for many games.
 */
public final class HalfMoves {
  private final SanLine line = new SanLine();
  private final Tactics tactics = new Tactics();
  private final Position start = Position.initial();
  private final Position end = Position.initial();

  /** A row may want both of its positions, and one board would have to go back for that. */
  private final Cursor before = new Cursor();

  private final Cursor after = new Cursor();
  private final Cursor forPhases = new Cursor();
  private final Cursor forMotifs = new Cursor();
  private Supplier<byte[]> san = () -> new byte[0];
  private int count;
  private boolean isReplayed;
  private int[] moves = new int[0];
  private int[] motifs = new int[0];
  private Phase[] phases = new Phase[0];

  /** A board that follows the moves. */
  private final class Cursor {
    final Position position = Position.initial();
    int played = -1;

    Position after(int plies) {
      if (played < 0 || played > plies) {
        position.copyFrom(start);
        played = 0;
      }
      for (; played < plies; played++) {
        position.play(Move.unmarked(move(played)));
      }
      return position;
    }
  }

  /**
   * Moves on to another game.
   *
   * @param san gives the moves as the database stores them
   * @param count how many of them will be asked for, at most all
   */
  public HalfMoves open(Position start, Supplier<byte[]> san, int count) {
    this.start.copyFrom(start);
    this.san = san;
    this.count = count;
    isReplayed = false;
    before.played = -1;
    after.played = -1;
    forPhases.played = -1;
    forMotifs.played = -1;
    if (count > moves.length) {
      moves = new int[2 * count];
      motifs = new int[moves.length];
      phases = new Phase[moves.length];
    }
    return this;
  }

  public int count() {
    return count;
  }

  public int color(int index) {
    return start.turn() ^ (index & 1);
  }

  int moveNumber(int index) {
    return start.moveNumber() + (start.turn() + index) / 2;
  }

  /** With its check and mate flags. */
  int move(int index) {
    if (!isReplayed) {
      replay();
    }
    return moves[index];
  }

  String uci(int index) {
    // All that UCI needs of a position is its variant.
    return Uci.of(start, move(index));
  }

  Position before(int index) {
    return before.after(index);
  }

  Position after(int index) {
    return after.after(index + 1);
  }

  Phase phase(int index) {
    for (int next = forPhases.played + 1; next <= index; next++) {
      phases[next] = (next == 0 ? Phase.OPENING : phases[next - 1]).at(forPhases.after(next));
    }
    return phases[index];
  }

  /** A set of {@link Motif#bit}s. */
  int motifs(int index) {
    if (forMotifs.played < 0) {
      forMotifs.after(0);
      tactics.reset();
    }
    for (; forMotifs.played <= index; forMotifs.played++) {
      motifs[forMotifs.played] =
          tactics.play(forMotifs.position, Move.unmarked(move(forMotifs.played)));
    }
    return motifs[index];
  }

  private void replay() {
    byte[] text = san.get();
    line.open(text, 0, text.length);
    end.copyFrom(start);
    for (int index = 0; index < count; index++) {
      moves[index] = end.play(line.next(end));
    }
    isReplayed = true;
  }
}
