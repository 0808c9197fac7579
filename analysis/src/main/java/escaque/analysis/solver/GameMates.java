package escaque.analysis.solver;

import escaque.rules.Move;
import escaque.rules.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Finds the positions of a game in which the player to move could force mate. */
public final class GameMates {
  private final MateSolver solver;
  private final Position position = Position.initial();

  /**
   * A forced mate.
   *
   * @param ply the half-moves played before the position
   * @param moves the length of the shortest mate
   */
  public record Chance(int ply, Position position, int moves, Fate fate) {}

  /** What the player made of a chance. */
  public enum Fate {
    /** The move played was not the start of a shortest mate. */
    MISSED,
    PLAYED,
    /** The game ended first. */
    UNPLAYED
  }

  public GameMates(MateSolver solver) {
    this.solver = solver;
  }

  /**
   * The chances in the order of the game: every mate in up to {@code depth} moves, and the longer
   * ones, up to {@code longest}, that the player had just one turn before a shorter one.
   *
   * @param moves an array that starts with the game's half-moves
   */
  public List<Chance> in(Position start, int[] moves, int plies, int depth, int longest) {
    int[] lengths = new int[plies + 1];
    position.copyFrom(start);
    for (int ply = 0; ply <= plies; ply++) {
      lengths[ply] = solver.shortest(position, depth);
      if (ply < plies) {
        position.play(moves[ply]);
      }
    }
    List<Chance> chances = new ArrayList<>();
    for (int ply = plies; ply >= 0; ply--) {
      int later = ply + 2 <= plies ? lengths[ply + 2] : 0;
      boolean mayLeadThere = depth < longest && later > 0 && later < longest;
      if (lengths[ply] > 0 || mayLeadThere) {
        Position before = start.copy();
        Arrays.stream(moves, 0, ply).forEach(before::play);
        int length = lengths[ply] > 0 ? lengths[ply] : solver.shortest(before, later + 1);
        lengths[ply] = length;
        if (length > 0) {
          chances.add(
              new Chance(
                  ply, before, length, fate(before, ply < plies ? moves[ply] : Move.PASS, length)));
        }
      }
    }
    Collections.reverse(chances);
    return chances;
  }

  private Fate fate(Position before, int move, int length) {
    if (Move.isPass(move)) {
      return Fate.UNPLAYED;
    }
    return solver.forces(before, move, length) ? Fate.PLAYED : Fate.MISSED;
  }
}
