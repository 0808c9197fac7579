package escaque.analysis.search;

import escaque.analysis.tactics.Tactics;
import escaque.pgn.SanLine;
import escaque.rules.Fen;
import escaque.rules.Position;
import org.jspecify.annotations.Nullable;

/**
 * A game as the database stores it, and a board to replay it on. It holds large caches, so keep one
 * for each thread and {@link #open} each game in turn.
 */
public final class SearchedGame {
  private static final Position INITIAL = Position.initial();

  private final SanLine line = new SanLine();
  private final Position position = Position.initial();
  private final Tactics tactics = new Tactics();
  private Position start = INITIAL;
  private String moves = "";
  private @Nullable String finalMaterial;

  /**
   * Moves on to another game.
   *
   * @param startFen null for the usual start
   * @param moves English SAN exactly as {@link Game#san} writes it
   * @param finalMaterial as {@link Material#of} writes it, or null; it only saves time
   */
  public SearchedGame open(
      @Nullable String startFen, String moves, @Nullable String finalMaterial) {
    // A stored FEN claims no castling right that it lacks, and Chess960's rule covers them all.
    this.start = startFen == null ? INITIAL : Fen.parseChess960(startFen);
    this.moves = moves;
    this.finalMaterial = finalMaterial;
    return this;
  }

  /** Not to be played on. */
  Position start() {
    return start;
  }

  String moves() {
    return moves;
  }

  @Nullable String finalMaterial() {
    return finalMaterial;
  }

  /** The half-move, from 1, that is written at this place of {@link #moves}. */
  int plyAt(int offset) {
    int ply = 1;
    for (int index = 0; index < offset; index++) {
      ply += moves.charAt(index) == ' ' ? 1 : 0;
    }
    return ply;
  }

  /** Sets the board up for a replay, and gives it. */
  Position restart() {
    position.copyFrom(start);
    line.open(moves);
    return position;
  }

  boolean hasNext() {
    return line.hasNext();
  }

  /** The next move of the replay, which the caller must play. */
  int next() {
    return line.next(position);
  }

  Tactics tactics() {
    return tactics;
  }
}
