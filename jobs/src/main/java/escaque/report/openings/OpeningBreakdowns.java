package escaque.report.openings;

import static escaque.report.figures.Numbers.percent;
import static escaque.report.figures.SharedColumns.GAMES;
import static escaque.report.figures.SharedColumns.OUT_OF;
import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.DIFFERENCE;
import static escaque.report.figures.TableColumn.Kind.PERCENT;

import escaque.report.counter.CountGrid;
import escaque.report.counter.CounterMap;
import escaque.report.counter.GameGroup;
import escaque.report.counter.Outcomes;
import escaque.report.figures.Numbers;
import escaque.report.figures.SharedColumns;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.report.game.Dates;
import escaque.report.game.OpeningKey;
import escaque.report.game.Period;
import escaque.report.game.Scale;
import escaque.report.openings.OpeningCounters.FamilyCounters;
import escaque.report.section.ReportContext;
import escaque.report.section.Viewpoint;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The families of openings by rating, by speed and over time. */
final class OpeningBreakdowns {
  /** There is no trend if one half has over this many times the other's games. */
  private static final int MOST_UNEVEN = 10;

  private final OpeningCounters counters;
  private final CounterMap<OpeningKey, GameGroup> games;
  private final List<OpeningKey> commonest;
  private final Viewpoint viewpoint;
  private final Period trend;

  /** The games of every family in each class or period, apart for each of a player's colours. */
  private final class Breakdown {
    final Function<FamilyCounters, CounterMap<Integer, Outcomes>> part;
    final CounterMap<Integer, CountGrid> totals = new CounterMap<>();

    Breakdown(Function<FamilyCounters, CounterMap<Integer, Outcomes>> part) {
      this.part = part;
      for (OpeningKey family : commonest) {
        for (int value : part.apply(counters.families().at(family)).keys()) {
          totals.of(value, this::noGames).add(family.side(), 0, at(family, value).games());
        }
      }
    }

    Outcomes at(OpeningKey family, int value) {
      return part.apply(counters.families().at(family)).atOr(value, Outcomes::new);
    }

    CountGrid total(int value) {
      return totals.atOr(value, this::noGames);
    }

    private CountGrid noGames() {
      return new CountGrid(2, 1);
    }
  }

  OpeningBreakdowns(
      OpeningCounters counters, CounterMap<OpeningKey, GameGroup> games, ReportContext context) {
    this.counters = counters;
    this.games = games;
    commonest = games.ranked(GameGroup::games, OpeningKey.ORDER);
    viewpoint = context.viewpoint();
    trend = context.scope().trend();
  }

  List<Table> all() {
    List<Table> tables = new ArrayList<>();
    tables.add(byClass(Scale.RATING, new Breakdown(FamilyCounters::byRating)));
    tables.add(byClass(Scale.SPEED, new Breakdown(FamilyCounters::bySpeed)));
    tables.add(overTime(Period.YEAR, "Openings by year", "Aperturas por año"));
    if (trend == Period.MONTH) {
      tables.add(overTime(Period.MONTH, "Openings by month", "Aperturas por mes"));
    }
    tables.add(changes());
    return tables;
  }

  private Table byClass(Scale scale, Breakdown breakdown) {
    Table table =
        new Table("openings_by_" + scale.id(), scale.title("Openings", "Aperturas"))
            .noting(
                "Each opening's share of the games in a column.",
                "Porcentaje de cada apertura en las partidas de la columna.")
            .orSaying(scale.absence())
            .drawnAs(View.wide(Shape.MATRIX, "opening", scale.id(), "share"));
    if (viewpoint.isForPlayer() && scale.equals(Scale.RATING)) {
      table.noting("The rating is the opponent's.", "El Elo es el del rival.");
    }
    scale.noteUnknown(table, GAMES, breakdown.total(scale.size()).sum());
    List<Integer> classes =
        IntStream.range(0, scale.size()).filter(breakdown.totals.keys()::contains).boxed().toList();
    return fill(table, scale.column(), breakdown, classes, scale::label);
  }

  private Table overTime(Period period, String english, String spanish) {
    Table table =
        new Table("openings_by_" + period.id(), english, spanish)
            .noting(
                "Each opening's share of the games.",
                "Porcentaje de cada apertura en las partidas.")
            .orSaying(Period.absence())
            .drawnAs(
                View.wide(
                        period == trend ? Shape.LINES : Shape.NONE, "opening", period.id(), "share")
                    .restingOn(OUT_OF.id()));
    Breakdown breakdown = new Breakdown(family -> family.by(period));
    List<Integer> axis = period.axis(breakdown.totals.keys());
    period.noteOmissions(table, axis, breakdown.total(Dates.UNKNOWN).sum());
    return fill(table, period.column(), breakdown, axis, period::cell);
  }

  private Table fill(
      Table table,
      TableColumn column,
      Breakdown breakdown,
      List<Integer> values,
      IntFunction<Object> cell) {
    table
        .with(viewpoint.openingColumns())
        .with(column, GAMES, OUT_OF, SharedColumns.PLAIN_SHARE.restingOn(OUT_OF.id()))
        .with(viewpoint.countColumns())
        .with(viewpoint.scoreColumns());
    for (OpeningKey family : commonest) {
      @Nullable Object[] name = viewpoint.cells(family);
      for (int value : values) {
        Outcomes some = breakdown.at(family, value);
        long total = breakdown.total(value).at(family.side(), 0);
        // The first family has a row for every column, which so come in their order.
        if (some.games() > 0 || family.equals(commonest.get(0))) {
          table.add(
              name,
              cell.apply(value),
              some.games(),
              total,
              percent(some.games(), total),
              some.counts(),
              some.scores());
        }
      }
    }
    return table;
  }

  /** A family's games in some periods, and all the games of its colour in them. */
  private record Share(long games, long total) {
    Share(Breakdown breakdown, OpeningKey family, List<Integer> periods) {
      this(
          periods.stream().mapToLong(period -> breakdown.at(family, period).games()).sum(),
          periods.stream().mapToLong(period -> breakdown.total(period).at(family.side(), 0)).sum());
    }

    double value() {
      return 100.0 * games / total;
    }

    @Nullable Object[] cells() {
      return new @Nullable Object[] {games, percent(games, total)};
    }
  }

  private record Change(OpeningKey family, Share earlier, Share later) {
    long games() {
      return earlier.games + later.games;
    }

    double points() {
      return Numbers.rounded(later.value() - earlier.value());
    }
  }

  private Table changes() {
    Table table =
        new Table("opening_trends", "Openings that rose and fell", "Aperturas que suben y bajan")
            .orSaying(
                new Phrase(
                    "A trend needs a fair share of games from each of two months or years.",
                    "Para una tendencia hace falta una buena parte de las partidas en cada uno de dos meses o años."))
            .drawnAs(View.wide(Shape.TABLE))
            .with(viewpoint.openingColumns())
            .with(
                GAMES,
                TableColumn.of(COUNT, "earlier_games", "Earlier games", "Partidas antes").hidden(),
                TableColumn.of(PERCENT, "earlier_share", "Earlier", "Antes").restingOn(GAMES.id()),
                TableColumn.of(COUNT, "later_games", "Later games", "Partidas después").hidden(),
                TableColumn.of(PERCENT, "later_share", "Later", "Después").restingOn(GAMES.id()),
                TableColumn.of(DIFFERENCE, "change", "Change", "Cambio").restingOn(GAMES.id()));
    Breakdown breakdown = new Breakdown(family -> family.by(trend));
    List<Integer> periods =
        List.copyOf(new TreeSet<>(breakdown.totals.keys()).tailSet(Dates.UNKNOWN, false));
    if (periods.size() < 2) {
      return table;
    }
    List<Integer> earlier = periods.subList(0, middle(periods, breakdown));
    List<Integer> later = periods.subList(earlier.size(), periods.size());
    long before = gamesIn(earlier, breakdown);
    long after = gamesIn(later, breakdown);
    if (MOST_UNEVEN * Math.min(before, after) < Math.max(before, after)) {
      return table;
    }
    table.noting(
        "Each opening's share of the games up to {0}, against its share from {1} on, in percentage points.",
        "Porcentaje de cada apertura en las partidas hasta {0}, frente al que tiene desde {1}, en puntos.",
        trend.cell(earlier.get(earlier.size() - 1)),
        trend.cell(later.get(0)));
    commonest.stream()
        .map(f -> new Change(f, new Share(breakdown, f, earlier), new Share(breakdown, f, later)))
        .filter(change -> change.earlier.total > 0 && change.later.total > 0 && change.games() > 0)
        .sorted(
            Comparator.comparing((Change change) -> change.games() < TableColumn.ENOUGH_CASES)
                .thenComparingDouble(change -> -Math.abs(change.points())))
        .forEach(
            change ->
                table
                    .add(
                        viewpoint.cells(change.family),
                        change.games(),
                        change.earlier.cells(),
                        change.later.cells(),
                        change.points())
                    .leadingTo(games.at(change.family).links()));
    return table;
  }

  private static long gamesIn(List<Integer> periods, Breakdown breakdown) {
    return periods.stream().mapToLong(period -> breakdown.total(period).sum()).sum();
  }

  /** How many of the periods to call earlier, so that the games are halved as nearly as can be. */
  private static int middle(List<Integer> periods, Breakdown breakdown) {
    long[] games = periods.stream().mapToLong(period -> breakdown.total(period).sum()).toArray();
    long later = Arrays.stream(games).sum() - games[0];
    long earlier = games[0];
    int count = 1;
    for (; count + 1 < games.length && earlier + games[count] < later; count++) {
      earlier += games[count];
      later -= games[count];
    }
    return count;
  }
}
