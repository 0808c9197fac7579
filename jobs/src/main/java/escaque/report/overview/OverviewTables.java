package escaque.report.overview;

import static escaque.report.figures.Numbers.percent;
import static escaque.report.figures.SharedColumns.GAMES;
import static escaque.report.figures.SharedColumns.HALF_MOVES;
import static escaque.report.figures.SharedColumns.SHARE;
import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.DECIMAL;
import static escaque.report.figures.TableColumn.Kind.LABEL;
import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.figures.TableColumn.Kind.PERCENT;
import static escaque.report.figures.TableColumn.Kind.TEXT;
import static java.util.Comparator.naturalOrder;

import escaque.console.Counts;
import escaque.report.counter.CounterMap;
import escaque.report.counter.GameGroup;
import escaque.report.counter.GameList;
import escaque.report.counter.Outcomes;
import escaque.report.counter.Sum;
import escaque.report.figures.GameTotals;
import escaque.report.figures.Label;
import escaque.report.figures.Numbers;
import escaque.report.figures.SharedColumns;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.report.game.Period;
import escaque.report.game.ReportedGame;
import escaque.report.game.Scale;
import escaque.report.overview.OverviewCounters.EndingKey;
import escaque.report.section.ReportContext;
import escaque.report.section.Viewpoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tables of the overview section. */
final class OverviewTables {
  private static final List<Label> OUTCOMES =
      List.of(
          Label.of("loss", "Lost", "Perdidas"),
          Label.of("draw", "Drawn", "Tablas"),
          Label.of("win", "Won", "Ganadas"));

  private final OverviewCounters counters;
  private final ReportContext context;
  private final Viewpoint viewpoint;
  private final Outcomes all;

  OverviewTables(OverviewCounters counters, ReportContext context) {
    this.counters = counters;
    this.context = context;
    viewpoint = context.viewpoint();
    all = counters.bySide().total(new GameGroup()).outcomes();
  }

  List<Table> all() {
    List<Table> tables = new ArrayList<>(List.of(headlines(), results(), ratings(), lengths()));
    tables.add(dates(new Table("years", "Years", "Años"), Period.YEAR, context.timeline().years()));
    if (context.scope().trend() == Period.MONTH) {
      tables.add(
          dates(new Table("months", "Months", "Meses"), Period.MONTH, context.timeline().months()));
    }
    tables.add(byClass(new Table("speeds", "Speeds", "Ritmos"), counters.bySpeed(), Scale.SPEED));
    tables.addAll(List.of(endings(), leftOut()));
    return tables;
  }

  private Table headlines() {
    boolean isForPlayer = viewpoint.isForPlayer();
    List<Integer> years = Period.YEAR.axis(context.timeline().years().keys());
    Table table =
        new Table("overview", "At a glance", "De un vistazo")
            .drawnAs(View.wide(Shape.TILES))
            .with(
                GAMES,
                isForPlayer
                    ? TableColumn.of(PERCENT, "win_share", "Wins", "Victorias")
                    : TableColumn.of(PERCENT, "win_share", "White wins", "Ganan blancas"),
                TableColumn.of(PERCENT, "draw_share", "Draws", "Tablas"),
                isForPlayer
                    ? TableColumn.of(PERCENT, "loss_share", "Losses", "Derrotas")
                    : TableColumn.of(PERCENT, "loss_share", "Black wins", "Ganan negras"),
                TableColumn.of(NUMBER, "mean_rating", "Mean rating", "Elo medio"),
                TableColumn.of(
                    NUMBER, "opponents_rating", "Opponents' rating", "Elo de los rivales"),
                TableColumn.of(DECIMAL, "mean_moves", "Moves a game", "Jugadas por partida"),
                HALF_MOVES.hidden(),
                TableColumn.of(TEXT, "years", "Years", "Años"));
    if (all.finished() < all.games()) {
      table.noting(
          "Percentages are of the games with a result: {0} of {1}.",
          "Los porcentajes son de las partidas con resultado: {0} de {1}.",
          Counts.number(all.finished()),
          Counts.number(all.games()));
    }
    return table.add(
        all.games(),
        percent(all.wins(), all.finished()),
        percent(all.draws(), all.finished()),
        percent(all.losses(), all.finished()),
        meanRating(ReportedGame.OWN),
        meanRating(ReportedGame.OPPONENT),
        Numbers.ratio(counters.plies().value(), 2 * all.games()),
        counters.plies().value(),
        years.isEmpty() ? null : span(years.get(0), years.get(years.size() - 1)));
  }

  private @Nullable Long meanRating(int party) {
    return Numbers.mean(counters.ratings().at(party, 1), counters.ratings().at(party, 0));
  }

  private static String span(int first, int last) {
    return first == last ? String.valueOf(first) : first + "–" + last;
  }

  private Table results() {
    Table table =
        new Table("results", "Results", "Resultados")
            .drawnAs(View.wide(Shape.TABLE))
            .with(SharedColumns.COLOR, GAMES)
            .with(TableColumn.of(COUNT, "unfinished", "No result", "Sin resultado"))
            .with(viewpoint.countColumns())
            .with(viewpoint.scoreColumns());
    if (viewpoint.isForPlayer()) {
      table.summarising("color", "games", "score", "against_elo");
    }
    for (int side : counters.bySide().keys(naturalOrder())) {
      GameGroup group = counters.bySide().at(side);
      Outcomes games = group.outcomes();
      long unfinished = games.games() - games.finished();
      table.add(viewpoint.color(side), games.games(), unfinished, games.counts(), games.scores());
      table.leadingTo(group.links());
    }
    return table;
  }

  private Table ratings() {
    Table table =
        viewpoint.isForPlayer()
            ? new Table(
                "ratings", "Results by the opponent's rating", "Resultados según el Elo del rival")
            : new Table("ratings", "Ratings", "Elo")
                .noting(
                    "Games by the mean of the players' ratings.",
                    "Partidas según la media del Elo de los jugadores.")
                .drawnAs(View.half(Shape.COLUMNS, "rating", "games"));
    return byClass(table, counters.byRating(), Scale.RATING);
  }

  private Table byClass(Table table, CounterMap<Integer, GameGroup> groups, Scale scale) {
    table
        .orSaying(scale.absence())
        .with(scale.column(), GAMES, SharedColumns.PLAIN_SHARE)
        .with(viewpoint.countColumns());
    if (!groups.keys().equals(Set.of(scale.size()))) {
      for (int index : groups.keys(naturalOrder())) {
        GameGroup group = groups.at(index);
        table.add(scale.label(index), withShare(group.games()), group.outcomes().counts());
        table.leadingTo(group.links());
      }
    }
    return table;
  }

  private Table lengths() {
    Table table =
        new Table("lengths", "Lengths", "Duración")
            .noting("Games by their number of moves.", "Partidas según su número de jugadas.")
            .drawnAs(View.half(Shape.COLUMNS, "moves", "games"))
            .with(SharedColumns.MOVES, GAMES, SHARE);
    int last = counters.byLength().keys().stream().reduce(-1, Math::max);
    for (int index = 0; index <= last; index++) {
      int low = index == 0 ? 0 : index * OverviewCounters.MOVES_A_CLASS + 1;
      int high = (index + 1) * OverviewCounters.MOVES_A_CLASS;
      table.add(
          index == OverviewCounters.LAST_LENGTH_CLASS ? low + "+" : span(low, high),
          withShare(counters.byLength().atOr(index, Sum::new).value()));
    }
    return table;
  }

  private Table dates(Table table, Period period, CounterMap<Integer, Sum> games) {
    boolean isDrawn = period == context.scope().trend();
    table
        .orSaying(Period.absence())
        .drawnAs(View.half(isDrawn ? Shape.COLUMNS : Shape.NONE, period.id(), "games"))
        .with(period.column(), GAMES, SHARE);
    List<Integer> axis = period.axis(games.keys());
    long undated = all.games();
    for (int step : axis) {
      long count = games.atOr(step, Sum::new).value();
      table.add(period.cell(step), withShare(count));
      undated -= count;
    }
    period.noteOmissions(table, axis, undated);
    return table;
  }

  private Table endings() {
    Table table =
        new Table("endings", "How games end", "Cómo terminan las partidas")
            .with(TableColumn.of(LABEL, "ending", "Ending", "Desenlace"))
            .with(TableColumn.of(LABEL, "outcome", "Outcome", "Resultado"), GAMES, SHARE);
    Comparator<EndingKey> ties =
        Comparator.comparing(EndingKey::ending).thenComparing(EndingKey::outcome);
    for (EndingKey key : counters.endings().ranked(GameList::games, ties)) {
      GameList games = counters.endings().at(key);
      table.add(
          new Label(key.ending().id(), key.ending().title()),
          key.outcome() == ReportedGame.UNFINISHED ? null : OUTCOMES.get(key.outcome()),
          withShare(games.games()));
      table.leadingTo(games.links());
    }
    return table;
  }

  private Table leftOut() {
    Table table =
        new Table("left_out", "What was counted and left out", "Qué se contó y qué se excluyó")
            .noting(
                "Statistics count each game whose moves are all legal, and count it once.",
                "Las estadísticas cuentan, una sola vez, cada partida sin jugadas ilegales.")
            .with(TableColumn.of(LABEL, "kind", "Kind", "Tipo"), GAMES, SHARE);
    for (GameTotals.Total part : context.totals().parts()) {
      table.add(part.label(), part.games(), percent(part.games(), context.totals().games()));
    }
    return table;
  }

  private @Nullable Object[] withShare(long games) {
    return new @Nullable Object[] {games, percent(games, all.games())};
  }
}
