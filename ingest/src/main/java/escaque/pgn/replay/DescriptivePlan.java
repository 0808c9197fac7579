package escaque.pgn.replay;

import escaque.pgn.score.Limits;
import escaque.pgn.score.Movetext;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.descriptive.LineSearch;
import java.util.ArrayList;
import java.util.List;

/**
 * The moves chosen for the descriptive tokens of a game, a line at a time, before they are played.
 */
final class DescriptivePlan {
  /** A token that another move fits as well, in the position before it. */
  record Fork(int token, Position position, int taken, int rival) {}

  private final Movetext movetext;
  private final List<Fork> forks = new ArrayList<>();
  private int[] moveOfToken = new int[0];

  DescriptivePlan(Movetext movetext) {
    this.movetext = movetext;
  }

  /** Starts on a game, and says whether it has a descriptive move and so needs a plan. */
  boolean restart() {
    forks.clear();
    boolean isNeeded = movetext.hasForeignLetter() && movetext.hasDescriptiveMove();
    if (isNeeded) {
      moveOfToken = new int[movetext.size()];
    }
    return isNeeded;
  }

  /** Chooses the moves of the line that starts at a token. */
  void addLine(int first, Position start, Notation notation) {
    int[] tokens = movetext.tokensOfLine(first).toArray();
    LineSearch.Line line = LineSearch.find(start, movetext.writtenLine(first), 0, notation);
    for (int ply = 0; ply < line.moves().length; ply++) {
      moveOfToken[tokens[ply]] = line.moves()[ply];
    }
    if (line.fork() >= 0 && forks.size() < Limits.WARNINGS) {
      Position position = start.copy();
      for (int ply = 0; ply < line.fork(); ply++) {
        position.play(line.moves()[ply]);
      }
      forks.add(new Fork(tokens[line.fork()], position, line.moves()[line.fork()], line.rival()));
    }
  }

  /** None if no reading gets past this token. */
  int move(int token) {
    return moveOfToken[token];
  }

  List<Fork> forks() {
    return forks;
  }
}
