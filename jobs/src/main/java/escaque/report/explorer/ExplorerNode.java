package escaque.report.explorer;

import escaque.analysis.opening.Opening;
import escaque.report.counter.GameGroup;
import escaque.report.figures.Line;
import escaque.report.game.OpeningTitles;
import escaque.rules.Position;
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
    @Nullable Opening opening,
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
    return opening == null
        ? new @Nullable Object[2]
        : new Object[] {opening.eco(), OpeningTitles.of(opening.family(), opening.variation())};
  }
}
