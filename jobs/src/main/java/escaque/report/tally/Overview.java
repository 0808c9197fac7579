package escaque.report.tally;

import static escaque.report.figures.Numbers.percent;
import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.DECIMAL;
import static escaque.report.figures.TableColumn.Kind.LABEL;
import static escaque.report.figures.TableColumn.Kind.PERCENT;
import static escaque.report.figures.TableColumn.Kind.TEXT;
import static escaque.report.tally.Columns.GAMES;
import static escaque.report.tally.Columns.SHARE;
import static java.util.Comparator.naturalOrder;

import escaque.analysis.Ending;
import escaque.report.figures.GameTotals;
import escaque.report.figures.Label;
import escaque.report.figures.Numbers;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.text.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Games, results, ratings, lengths, speeds, years and endings. */
final class Overview implements Tally {
  private static final long serialVersionUID = 1L;
  private static final int MOVES_A_CLASS = 5;
  private static final int LAST_LENGTH_CLASS = 20;
  private static final int MAX_GAP_YEARS = 30;

  private final NumberedGroups colors = new NumberedGroups();
  private final NumberedGroups ratings = new NumberedGroups();
  private final NumberedGroups lengths = new NumberedGroups();
  private final NumberedGroups speeds = new NumberedGroups();
  private final NumberedGroups years = new NumberedGroups();
  private final Groups<Ending> endings = new Groups<>();
  private long plies;
  private long ratingSum;
  private long ratingCount;

  @Override
  public void add(ScannedGame game) {
    colors.add(game.side(), game);
    ratings.add(game.band(), game);
    int length = Math.max(0, game.length() - 1) / MOVES_A_CLASS;
    lengths.add(Math.min(LAST_LENGTH_CLASS, length), game);
    speeds.add(game.speed(), game);
    years.add(game.year(), game);
    endings.of(game.ending()).add(game);
    plies += game.plies();
    for (int color = 0; color < 2; color++) {
      ratingSum += game.rating(color);
      ratingCount += game.rating(color) > 0 ? 1 : 0;
    }
  }

  @Override
  public void merge(Tally tally) {
    Overview other = (Overview) tally;
    colors.merge(other.colors);
    ratings.merge(other.ratings);
    lengths.merge(other.lengths);
    speeds.merge(other.speeds);
    years.merge(other.years);
    endings.merge(other.endings);
    plies += other.plies;
    ratingSum += other.ratingSum;
    ratingCount += other.ratingCount;
  }

  @Override
  public Report.Chapter chapter(Background background) {
    Viewpoint viewpoint = background.viewpoint();
    List<Table> tables =
        List.of(
            headlines(viewpoint),
            results(viewpoint),
            byClass("ratings", new Phrase("Ratings", "Elo"), ratings, Scale.RATING, viewpoint)
                .noting(
                    "Games by the mean of the players' ratings.",
                    "Partidas según la media del Elo de los jugadores.")
                .drawnAs(View.half(Shape.COLUMNS, "rating", "games")),
            lengths(),
            years(),
            byClass("speeds", new Phrase("Speeds", "Ritmos"), speeds, Scale.SPEED, viewpoint),
            endings(),
            leftOut(background.totals()));
    return new Report.Chapter(Section.OVERVIEW, tables, null);
  }

  private Table headlines(Viewpoint viewpoint) {
    Outcomes all = colors.total();
    List<Integer> known = knownYears();
    Table table =
        new Table("overview", "At a glance", "De un vistazo")
            .drawnAs(View.wide(Shape.TILES))
            .with(
                GAMES,
                viewpoint.isForPlayer()
                    ? TableColumn.of(PERCENT, "win_share", "Wins", "Victorias")
                    : TableColumn.of(PERCENT, "win_share", "White wins", "Ganan blancas"),
                TableColumn.of(PERCENT, "draw_share", "Draws", "Tablas"),
                viewpoint.isForPlayer()
                    ? TableColumn.of(PERCENT, "loss_share", "Losses", "Derrotas")
                    : TableColumn.of(PERCENT, "loss_share", "Black wins", "Ganan negras"),
                Columns.MEAN_RATING,
                TableColumn.of(DECIMAL, "mean_moves", "Moves a game", "Jugadas por partida"),
                Columns.MOVES.hidden(),
                TableColumn.of(TEXT, "years", "Years", "Años"));
    return table.add(
        all.games(),
        percent(all.wins(), all.finished()),
        percent(all.draws(), all.finished()),
        percent(all.losses(), all.finished()),
        Numbers.mean(ratingSum, ratingCount),
        Numbers.ratio(plies, 2 * all.games()),
        plies,
        known.isEmpty() ? null : span(known.get(0), known.get(known.size() - 1)));
  }

  private static String span(int first, int last) {
    return first == last ? String.valueOf(first) : first + "–" + last;
  }

  private Table results(Viewpoint viewpoint) {
    Table table =
        new Table("results", "Results", "Resultados")
            .drawnAs(View.wide(Shape.TABLE))
            .with(
                Columns.COLOR,
                GAMES,
                TableColumn.of(COUNT, "unfinished", "No result", "Sin resultado"))
            .with(viewpoint.countColumns())
            .with(viewpoint.scoreColumns());
    for (int side : colors.keys(naturalOrder())) {
      Outcomes games = colors.of(side);
      table.add(
          viewpoint.color(side),
          games.games(),
          games.games() - games.finished(),
          games.counts(),
          games.scores());
    }
    return table;
  }

  private Table byClass(
      String id, Phrase title, Groups<Integer> groups, Scale scale, Viewpoint viewpoint) {
    Table table =
        new Table(id, title)
            .orSaying(scale.absence())
            .with(scale.column(), GAMES, TableColumn.of(PERCENT, "share", "Share", "Porcentaje"))
            .with(viewpoint.countColumns());
    List<Integer> classes = groups.keys(naturalOrder());
    if (!classes.equals(List.of(scale.size()))) {
      for (int index : classes) {
        Outcomes games = groups.of(index);
        table.add(scale.label(index), games.games(), share(games), games.counts());
      }
    }
    return table;
  }

  private Table lengths() {
    TableColumn moves = TableColumn.of(TEXT, "moves", "Moves", "Jugadas");
    Table table =
        new Table("lengths", "Lengths", "Duración")
            .noting("Games by their number of moves.", "Partidas según su número de jugadas.")
            .drawnAs(View.half(Shape.COLUMNS, "moves", "games"))
            .with(moves, GAMES, SHARE);
    int last = lengths.keys(naturalOrder()).stream().reduce(-1, Math::max);
    for (int index = 0; index <= last; index++) {
      int low = index == 0 ? 0 : index * MOVES_A_CLASS + 1;
      String range =
          index == LAST_LENGTH_CLASS ? low + "+" : span(low, (index + 1) * MOVES_A_CLASS);
      table.add(range, lengths.of(index).games(), share(lengths.of(index)));
    }
    return table;
  }

  private Table years() {
    Table table =
        new Table("years", "Years", "Años")
            .orSaying(Scale.NO_DATES)
            .drawnAs(View.half(Shape.COLUMNS, "year", "games"))
            .with(Columns.YEAR, GAMES, SHARE);
    long undated = years.of(ScannedGame.NO_YEAR).games();
    if (undated > 0) {
      table.noting("Games with no year: {0}.", "Partidas sin año: {0}.", Numbers.count(undated));
    }
    int next = Integer.MAX_VALUE;
    for (int known : knownYears()) {
      // A gap is drawn as empty years, unless it is so long that a date must be mistyped.
      for (int year = known - next <= MAX_GAP_YEARS ? Math.min(next, known) : known;
          year <= known;
          year++) {
        table.add(year, years.of(year).games(), share(years.of(year)));
      }
      next = known + 1;
    }
    return table;
  }

  private List<Integer> knownYears() {
    return years.keys(naturalOrder()).stream().filter(y -> y != ScannedGame.NO_YEAR).toList();
  }

  private Table endings() {
    Table table =
        new Table("endings", "How games end", "Cómo terminan las partidas")
            .with(TableColumn.of(LABEL, "ending", "Ending", "Desenlace"), GAMES, SHARE);
    for (Ending ending : endings.commonest(naturalOrder())) {
      Outcomes games = endings.of(ending);
      table.add(new Label(ending.id(), ending.title()), games.games(), share(games));
    }
    return table;
  }

  private static Table leftOut(GameTotals totals) {
    Table table =
        new Table("left_out", "What was counted and left out", "Qué se contó y qué se excluyó")
            .noting(
                "Statistics count each game whose moves are all legal, and count it once.",
                "Las estadísticas cuentan, una sola vez, cada partida sin jugadas ilegales.")
            .with(TableColumn.of(LABEL, "kind", "Kind", "Tipo"), GAMES, SHARE);
    for (GameTotals.Part part : totals.parts()) {
      table.add(part.label(), part.games(), percent(part.games(), totals.games()));
    }
    return table;
  }

  private @Nullable Double share(Outcomes games) {
    return percent(games.games(), colors.total().games());
  }
}
