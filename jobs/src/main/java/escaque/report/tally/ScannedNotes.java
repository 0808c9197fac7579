package escaque.report.tally;

import escaque.analysis.annotation.Annotations;
import escaque.analysis.annotation.EvalSource;
import escaque.store.codec.Values;
import escaque.store.rows.Rows;
import escaque.store.schema.Column;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The annotations of the current row. Its clocks and its evaluations can each be read once. */
final class ScannedNotes {
  private static final double NO_CLOCK = -1;

  private final Values glyphPlies;
  private final Values glyphNags;
  private final Values comments;
  private final Values variations;
  private final Values clocks;
  private final Values evals;
  private final Values evalSource;

  /** The ply and the number of each glyph, in turn. */
  private int[] glyphs = new int[64];

  private int glyphCount;
  private int plies;

  ScannedNotes(Rows rows) {
    glyphPlies = rows.values(Column.GLYPHS, 0);
    glyphNags = rows.values(Column.GLYPHS, 1);
    comments = rows.values(Column.COMMENTS);
    variations = rows.values(Column.VARIATIONS);
    clocks = rows.values(Column.CLOCKS);
    evals = rows.values(Column.EVALS);
    evalSource = rows.values(Column.EVAL_SOURCE);
  }

  void load(int gamePlies) {
    plies = gamePlies;
    glyphCount = 0;
    boolean more = glyphPlies.firstEntry();
    for (; more; glyphCount++) {
      if (2 * glyphCount == glyphs.length) {
        glyphs = Arrays.copyOf(glyphs, 2 * glyphs.length);
      }
      glyphs[2 * glyphCount] = glyphPlies.integer();
      glyphs[2 * glyphCount + 1] = glyphNags.integer();
      glyphNags.nextEntry();
      more = glyphPlies.nextEntry();
    }
  }

  int glyphs() {
    return glyphCount;
  }

  /** From 1; 0 is before the first move. */
  int ply(int glyph) {
    return glyphs[2 * glyph];
  }

  int nag(int glyph) {
    return glyphs[2 * glyph + 1];
  }

  int comments() {
    return comments.integerOr(0);
  }

  int variations() {
    return variations.integerOr(0);
  }

  /** Null if the game has no evaluations. */
  @Nullable EvalSource evalSource() {
    String id = evalSource.text();
    return id == null ? null : EvalSource.byId(id);
  }

  /** The seconds left after each half-move; negative where they are not known. */
  double[] clocks() {
    double[] seconds = new double[plies];
    Arrays.fill(seconds, NO_CLOCK);
    int index = 0;
    for (boolean more = clocks.firstEntry(); more; more = clocks.nextEntry()) {
      seconds[index++] = clocks.isNull() ? NO_CLOCK : clocks.decimal();
    }
    return seconds;
  }

  int[] evals() {
    int[] values = new int[plies];
    int index = 0;
    for (boolean more = evals.firstEntry(); more; more = evals.nextEntry()) {
      values[index++] = evals.integerOr(Annotations.NONE);
    }
    return values;
  }
}
