package escaque.report.tally;

import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.DIFFERENCE;
import static escaque.report.figures.TableColumn.Kind.LABEL;
import static escaque.report.figures.TableColumn.Kind.PERCENT;
import static escaque.report.figures.TableColumn.Kind.RESULTS;
import static escaque.report.figures.TableColumn.Kind.SCORE;
import static escaque.report.figures.TableColumn.Kind.TEXT;

import escaque.analysis.opening.OpeningFamilies;
import escaque.report.figures.Label;
import escaque.report.figures.TableColumn;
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
  public List<TableColumn> countColumns() {
    return isForPlayer
        ? List.of(
            TableColumn.of(RESULTS, "wins", "Wins", "Victorias"),
            TableColumn.of(COUNT, "draws", "Draws", "Tablas").hidden(),
            TableColumn.of(COUNT, "losses", "Losses", "Derrotas").hidden())
        : List.of(
            TableColumn.of(RESULTS, "wins", "White", "Blancas"),
            TableColumn.of(COUNT, "draws", "Draws", "Tablas").hidden(),
            TableColumn.of(COUNT, "losses", "Black", "Negras").hidden());
  }

  /** The columns of {@link Outcomes#scores}. */
  List<TableColumn> scoreColumns() {
    return List.of(
        isForPlayer
            ? TableColumn.of(SCORE, "score", "Score", "Puntuación")
            : TableColumn.of(SCORE, "score", "White's score", "Puntuación blanca"),
        TableColumn.of(PERCENT, "score_low", "At least", "Como mínimo").hidden(),
        TableColumn.of(PERCENT, "score_high", "At most", "Como máximo").hidden(),
        TableColumn.of(COUNT, "rated_games", "Rated games", "Partidas con Elo").hidden(),
        TableColumn.of(PERCENT, "expected_score", "Expected", "Esperada").hidden(),
        TableColumn.of(DIFFERENCE, "against_elo", "vs. Elo", "vs. Elo"));
  }

  /** The columns of {@link #cells}. */
  List<TableColumn> familyColumns() {
    return List.of(
        TableColumn.of(LABEL, "opening", "Opening", "Apertura"),
        Columns.COLOR.hidden(),
        TableColumn.of(TEXT, "naming", "Named by", "Nombrada por").hidden());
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
