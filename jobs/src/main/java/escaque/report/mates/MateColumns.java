package escaque.report.mates;

import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.LABEL;

import escaque.analysis.mate.MatePattern;
import escaque.analysis.mate.MatePatterns;
import escaque.report.figures.Label;
import escaque.report.figures.TableColumn;
import escaque.report.game.ReportedGame;
import escaque.report.section.Viewpoint;
import org.jspecify.annotations.Nullable;

/** Columns and cells that several tables of mates have. */
final class MateColumns {
  static final TableColumn PATTERN = TableColumn.of(LABEL, "pattern", "Mate", "Mate");
  static final TableColumn MATES = TableColumn.of(COUNT, "mates", "Mates", "Mates");
  static final TableColumn SUFFERED = TableColumn.of(COUNT, "suffered", "Suffered", "Recibidos");
  static final TableColumn BY = TableColumn.of(LABEL, "by", "Given by", "Dado por");

  private MateColumns() {}

  /** The cell of the pattern with this id. */
  static @Nullable Label pattern(@Nullable String id) {
    MatePattern pattern = id == null ? null : MatePatterns.byId(id);
    return pattern == null ? null : new Label(pattern.id(), pattern.title());
  }

  /** The cell of the {@link ReportedGame#party} that gave a mate. */
  static @Nullable Label by(int party, Viewpoint viewpoint) {
    return viewpoint.ifForPlayer(
        party == ReportedGame.OWN
            ? Label.of("player", "The player", "El jugador")
            : Label.of("opponent", "The opponent", "El rival"));
  }
}
