package escaque.report.game;

import escaque.analysis.tactics.Tactics;
import escaque.pgn.SanLine;
import escaque.rules.Position;
import escaque.text.Utf8Buffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The one replay of a game that all sections share. It goes only as deep as they ask. */
public final class PlayedMoves {
  private final SanLine line = new SanLine();
  private final Position position = Position.initial();
  private final @Nullable Tactics tactics;
  private int[] moves = new int[256];
  private int[] motifs = new int[256];
  private int played;

  /** With no tactics, moves are only played. */
  public PlayedMoves(@Nullable Tactics tactics) {
    this.tactics = tactics;
  }

  void open(Position start, Utf8Buffer san, int plies) {
    position.copyFrom(start);
    line.open(san.array(), 0, san.length());
    played = 0;
    if (plies > moves.length) {
      moves = Arrays.copyOf(moves, plies);
      motifs = Arrays.copyOf(motifs, plies);
    }
    if (tactics != null) {
      tactics.reset();
    }
  }

  /** An array that starts with the first half-moves. */
  public int[] moves(int plies) {
    playTo(plies);
    return moves;
  }

  /** The set of motifs of each of the first half-moves. */
  public int[] motifs(int plies) {
    playTo(plies);
    return motifs;
  }

  private void playTo(int plies) {
    for (; played < plies; played++) {
      int move = line.next(position);
      moves[played] = move;
      if (tactics == null) {
        position.play(move);
      } else {
        motifs[played] = tactics.play(position, move);
      }
    }
  }
}
