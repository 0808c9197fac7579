package escaque.problem;

import escaque.rules.DescriptiveMove;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.San;
import escaque.rules.Square;
import escaque.rules.descriptive.DescriptiveWriter;
import org.jspecify.annotations.Nullable;

/** How a score spells its moves and squares, so that what is said about it can do the same. */
public final class ScoreStyle {
  private final Notation notation;
  private final @Nullable DescriptiveWriter descriptive;

  private ScoreStyle(Notation notation, @Nullable DescriptiveWriter descriptive) {
    this.notation = notation;
    this.descriptive = descriptive;
  }

  public static ScoreStyle algebraic(Notation notation) {
    return new ScoreStyle(notation, null);
  }

  /** In English the knight is {@code N} or {@code Kt}. */
  public static ScoreStyle descriptive(Notation notation, String knight) {
    return new ScoreStyle(notation, new DescriptiveWriter(notation, knight));
  }

  public Notation notation() {
    return notation;
  }

  public boolean isDescriptive() {
    return descriptive != null;
  }

  /** A move that is legal in this position; its flags give the check mark. */
  public String move(Position position, int move) {
    return descriptive == null ? San.of(move, notation) : descriptive.move(position, move);
  }

  /** A square, as the side to move calls it. */
  String square(Position position, int square) {
    return descriptive == null
        ? Square.name(square)
        : descriptive.place(DescriptiveMove.placeOf(position.turn(), square));
  }
}
