package escaque.export;

import escaque.console.Noun;
import escaque.text.Phrase;
import java.io.Serializable;

/**
 * What became of the games that passed the filters.
 *
 * @param folded the copies of other games
 * @param leftOut the bad games, or the sound ones if only the bad were asked for
 */
public record ExportCounts(long written, long folded, long leftOut) implements Serializable {
  static final ExportCounts NONE = new ExportCounts(0, 0, 0);

  public long matched() {
    return written + folded + leftOut;
  }

  ExportCounts plus(ExportCounts other) {
    return new ExportCounts(
        written + other.written, folded + other.folded, leftOut + other.leftOut);
  }

  /** What a summary adds about duplicates, if there were any. */
  public Phrase foldedClause() {
    return folded == 0
        ? Phrase.same("")
        : Phrase.of(
            "; folded {0} (see --keep-duplicates)",
            "; sin {0} (consulte --keep-duplicates)", Noun.DUPLICATE.counted(folded));
  }

  /** What a summary adds about bad games, if there were any, with where to learn more. */
  public Phrase leftOutClause(String advice) {
    return leftOut == 0
        ? Phrase.same("")
        : Phrase.of(
            "; left out {0} (see {1})",
            "; sin {0} (consulte {1})", Noun.BAD_GAME.counted(leftOut), advice);
  }
}
