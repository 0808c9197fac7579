package escaque.report.explorer;

import escaque.report.counter.GameGroup;
import escaque.report.figures.Line;
import escaque.rules.Position;
import escaque.text.Phrase;
import org.jspecify.annotations.Nullable;

/**
 * A position of the explorer, with the commonest way to it.
 *
 * @param number among the {@link ExplorerPositions}
 * @param parent the position before it on that way
 * @param line the moves of that way
 */
record ExplorerNode(
    int number,
    int side,
    Position position,
    @Nullable ExplorerNode parent,
    String line,
    @Nullable String eco,
    @Nullable Phrase opening,
    GameGroup games) {

  /** Whether the way to this position passes through the other. */
  boolean follows(ExplorerNode other) {
    return number == other.number || (parent != null && parent.follows(other));
  }

  Line moves() {
    return new Line(Position.initial(), line);
  }

  /** The cells of the code and the name. */
  @Nullable Object[] openingCells() {
    return new @Nullable Object[] {eco, opening};
  }
}
