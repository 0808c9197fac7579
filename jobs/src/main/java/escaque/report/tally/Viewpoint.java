package escaque.report.tally;

import static escaque.report.figures.Column.Kind.COUNT;
import static escaque.report.figures.Column.Kind.DIFFERENCE;
import static escaque.report.figures.Column.Kind.LABEL;
import static escaque.report.figures.Column.Kind.PERCENT;
import static escaque.report.figures.Column.Kind.RESULTS;
import static escaque.report.figures.Column.Kind.SCORE;
import static escaque.report.figures.Column.Kind.TEXT;

import escaque.analysis.opening.OpeningFamilies;
import escaque.report.figures.Column;
import escaque.report.figures.Label;
import escaque.rules.Color;
import escaque.text.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whose results a report gives, and what keeps two openings of one name apart.
 *
 * @param isForPlayer whether results are from one player's side, and not from White's
 * @param mixesNamings whether the games were named by more than one table of openings
 */
public record Viewpoint(boolean isForPlayer, boolean mixesNamings) {
  /** The columns of {@link Outcomes#counts}. */
  public List<Column> countColumns() {
    return isForPlayer
        ? List.of(
            Column.of(RESULTS, "wins", "Wins", "Victorias"),
            Column.of(COUNT, "draws", "Draws", "Tablas").hidden(),
            Column.of(COUNT, "losses", "Losses", "Derrotas").hidden())
        : List.of(
            Column.of(RESULTS, "wins", "White", "Blancas"),
            Column.of(COUNT, "draws", "Draws", "Tablas").hidden(),
            Column.of(COUNT, "losses", "Black", "Negras").hidden());
  }

  /** The columns of {@link Outcomes#scores}. */
  List<Column> scoreColumns() {
    return List.of(
        isForPlayer
            ? Column.of(SCORE, "score", "Score", "Puntuación")
            : Column.of(SCORE, "score", "White's score", "Puntuación blanca"),
        Column.of(PERCENT, "score_low", "At least", "Como mínimo").hidden(),
        Column.of(PERCENT, "score_high", "At most", "Como máximo").hidden(),
        Column.of(COUNT, "rated_games", "Rated games", "Partidas con Elo").hidden(),
        Column.of(PERCENT, "expected_score", "Expected", "Esperada").hidden(),
        Column.of(DIFFERENCE, "against_elo", "vs. Elo", "vs. Elo"));
  }

  /** The columns of {@link #cells}. */
  List<Column> familyColumns() {
    return List.of(
        Column.of(LABEL, "opening", "Opening", "Apertura"),
        Columns.COLOR.hidden(),
        Column.of(TEXT, "naming", "Named by", "Nombrada por").hidden());
  }

  @Nullable Object[] cells(Family family) {
    return new @Nullable Object[] {
      new Label(family.name(), qualified(OpeningFamilies.title(family.name()), family)),
      color(family.side()),
      family.naming()
    };
  }

  /** A name with the player's colour and the naming table, where those differ between rows. */
  Phrase qualified(Phrase name, Family family) {
    Phrase phrase = name;
    if (isForPlayer) {
      phrase =
          family.side() == Color.WHITE
              ? Phrase.of("{0} (as White)", "{0} (con blancas)", name)
              : Phrase.of("{0} (as Black)", "{0} (con negras)", name);
    }
    return mixesNamings ? Phrase.of("{0} [{1}]", "{0} [{1}]", phrase, family.naming()) : phrase;
  }

  /** The player's colour, in a player's report. */
  public @Nullable Label color(int side) {
    return isForPlayer ? Scale.COLOR.label(side) : null;
  }
}
