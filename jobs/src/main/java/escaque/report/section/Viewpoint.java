package escaque.report.section;

import static escaque.report.figures.Numbers.perThousand;
import static escaque.report.figures.SharedColumns.HALF_MOVES;
import static escaque.report.figures.SharedColumns.RATE;
import static escaque.report.figures.SharedColumns.TIMES;
import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.DECIMAL;
import static escaque.report.figures.TableColumn.Kind.DIFFERENCE;
import static escaque.report.figures.TableColumn.Kind.LABEL;
import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.figures.TableColumn.Kind.PERCENT;
import static escaque.report.figures.TableColumn.Kind.RESULTS;
import static escaque.report.figures.TableColumn.Kind.SCORE;
import static escaque.report.figures.TableColumn.Kind.TEXT;

import escaque.analysis.opening.OpeningFamilies;
import escaque.report.figures.Label;
import escaque.report.figures.SharedColumns;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.game.OpeningKey;
import escaque.report.game.Scale;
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
  /** The columns of {@link Outcomes#counts} from a side that is not a colour. */
  public static final List<TableColumn> OWN_COUNTS =
      countColumns(new Phrase("Wins", "Victorias"), new Phrase("Losses", "Derrotas"));

  /** The columns of {@link Outcomes#scores} from such a side. */
  public static final List<TableColumn> OWN_SCORES =
      scoreColumns("", new Phrase("Score", "Puntuación"));

  /** The columns of {@link #rates}. */
  public static final List<TableColumn> RATE_COLUMNS =
      List.of(
          TIMES,
          HALF_MOVES,
          RATE.restingOn(HALF_MOVES.id()),
          SharedColumns.BY_OPPONENTS,
          TableColumn.of(COUNT, "opponents_half_moves", "Their moves", "Sus jugadas").hidden(),
          TableColumn.of(
                  DECIMAL, "opponents_per_1000_moves", "Per 1,000 of theirs", "Por 1.000 suyas")
              .restingOn("opponents_half_moves"));

  /** The columns of {@link Outcomes#counts}. */
  public List<TableColumn> countColumns() {
    return isForPlayer
        ? OWN_COUNTS
        : countColumns(new Phrase("White", "Blancas"), new Phrase("Black", "Negras"));
  }

  /** The columns of {@link Outcomes#scores}. */
  public List<TableColumn> scoreColumns() {
    return isForPlayer
        ? OWN_SCORES
        : scoreColumns("", new Phrase("White's score", "Puntuación blanca"));
  }

  /** The same with a prefix to each id, and this title for the score. */
  public static List<TableColumn> scoreColumns(String prefix, Phrase title) {
    return List.of(
        new TableColumn(prefix + "score", title, SCORE, true),
        TableColumn.of(PERCENT, prefix + "score_low", "At least", "Como mínimo").hidden(),
        TableColumn.of(PERCENT, prefix + "score_high", "At most", "Como máximo").hidden(),
        TableColumn.of(COUNT, prefix + "rated_games", "Rated games", "Partidas con Elo").hidden(),
        TableColumn.of(PERCENT, prefix + "expected_score", "Expected", "Esperada").hidden(),
        TableColumn.of(DIFFERENCE, prefix + "against_elo", "vs. Elo", "vs. Elo")
            .restingOn(prefix + "rated_games"));
  }

  /** The column of the mean of {@link ReportedGame#level}. */
  public TableColumn levelColumn() {
    return isForPlayer
        ? TableColumn.of(NUMBER, "mean_rating", "Opponents' rating", "Elo de los rivales")
        : TableColumn.of(NUMBER, "mean_rating", "Mean rating", "Elo medio");
  }

  /** The columns of {@link #cells}. */
  public List<TableColumn> openingColumns() {
    return List.of(
        TableColumn.of(LABEL, "opening", "Opening", "Apertura"),
        SharedColumns.COLOR.hidden(),
        TableColumn.of(TEXT, "naming", "Named by", "Nombrada por").hidden());
  }

  public @Nullable Object[] cells(OpeningKey opening) {
    return new @Nullable Object[] {
      new Label(opening.name(), title(opening)), color(opening.side()), opening.naming()
    };
  }

  /** A name with the player's colour and the naming table, where those differ between rows. */
  public Phrase title(OpeningKey opening) {
    Phrase name = OpeningFamilies.title(opening.name());
    if (isForPlayer) {
      name =
          opening.side() == Color.WHITE
              ? Phrase.of("{0} (as White)", "{0} (con blancas)", name)
              : Phrase.of("{0} (as Black)", "{0} (con negras)", name);
    }
    return mixesNamings ? Phrase.of("{0} [{1}]", "{0} [{1}]", name, opening.naming()) : name;
  }

  /** The player's colour, in a player's report. */
  public @Nullable Label color(int side) {
    return isForPlayer ? Scale.COLOR.label(side) : null;
  }

  /** A figure that only a player's report has. */
  public <T> @Nullable T ifForPlayer(@Nullable T figure) {
    return isForPlayer ? figure : null;
  }

  /** How often something happens among some moves, and among those of a player's opponents. */
  public @Nullable Object[] rates(long count, long moves, long theirCount, long theirMoves) {
    return new @Nullable Object[] {
      count,
      moves,
      perThousand(count, moves),
      ifForPlayer(theirCount),
      ifForPlayer(theirMoves),
      ifForPlayer(perThousand(theirCount, theirMoves))
    };
  }

  /** Says, in a player's report, that a table counts that player's moves. */
  public Table ofOwnMoves(Table table) {
    return isForPlayer
        ? table.noting("These are the player's own moves.", "Son las jugadas del propio jugador.")
        : table;
  }

  private static List<TableColumn> countColumns(Phrase wins, Phrase losses) {
    return List.of(
        new TableColumn("wins", wins, RESULTS, true),
        TableColumn.of(COUNT, "draws", "Draws", "Tablas").hidden(),
        new TableColumn("losses", losses, COUNT, false));
  }
}
