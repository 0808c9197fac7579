package escaque.report.event;

import static escaque.report.figures.SharedColumns.GAMES;
import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.figures.TableColumn.Kind.TEXT;

import escaque.console.Counts;
import escaque.report.counter.CountGrid;
import escaque.report.counter.Sum;
import escaque.report.event.EventCounters.Entrant;
import escaque.report.figures.Numbers;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.report.game.ReportedGame;
import escaque.text.Phrase;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The standings of an event, and its crosstable if it has few players. */
final class EventTables {
  private static final int MOST_IN_CROSSTABLE = 24;
  private static final TableColumn PLAYER = TableColumn.of(TEXT, "player", "Player", "Jugador");
  private static final TableColumn POINTS =
      TableColumn.of(TableColumn.Kind.POINTS, "points", "Points", "Puntos");

  private final EventCounters counters;
  private final String event;
  private final Map<String, Long> halfPoints = new HashMap<>();
  private final Map<String, Long> quarterTieBreaks = new HashMap<>();
  private final List<String> ranked;

  EventTables(EventCounters counters, String event) {
    this.counters = counters;
    this.event = event;
    Set<String> names = counters.entrants().keys();
    names.forEach(name -> halfPoints.put(name, halfPoints(entrant(name).results())));
    names.forEach(name -> quarterTieBreaks.put(name, sonnebornBerger(entrant(name))));
    ranked =
        counters
            .entrants()
            .keys(
                Comparator.<String>comparingLong(name -> -halfPoints(name))
                    .thenComparingLong(name -> -quarterTieBreaks.getOrDefault(name, 0L))
                    .thenComparing(Comparator.naturalOrder()));
  }

  /** Takes the number of bad games whose results count. */
  List<Table> all(Sum badGames) {
    boolean hasCrosstable = !ranked.isEmpty() && ranked.size() <= MOST_IN_CROSSTABLE;
    return hasCrosstable
        ? List.of(standings(badGames), crosstable())
        : List.of(standings(badGames));
  }

  private Table standings(Sum badGames) {
    Table table =
        new Table("standings", Phrase.of("Standings: {0}", "Clasificación: {0}", event))
            .noting(
                "From the games at hand, so without byes. Players on equal points share a place, and are"
                    + " listed by Sonneborn–Berger: the points of those they beat, and half of those they drew with.",
                "Según las partidas disponibles, sin los descansos. Los empatados a puntos comparten puesto y se"
                    + " ordenan por Sonneborn–Berger: los puntos de aquellos a quienes ganaron y la mitad de aquellos con quienes empataron.")
            .orSaying(
                new Phrase("The games name no players.", "Las partidas no dicen quién juega."))
            .drawnAs(View.wide(Shape.TABLE))
            .summarising("place", "player", "games", "points")
            .with(PLAYER, TableColumn.of(NUMBER, "place", "Place", "Puesto"))
            .with(TableColumn.of(NUMBER, "rating", "Rating", "Elo"), GAMES, POINTS)
            .with(TableColumn.of(COUNT, "wins", "Wins", "Victorias"))
            .with(TableColumn.of(COUNT, "draws", "Draws", "Tablas"))
            .with(TableColumn.of(COUNT, "losses", "Losses", "Derrotas"))
            .with(
                TableColumn.of(
                    TableColumn.Kind.POINTS,
                    "sonneborn_berger",
                    "Sonneborn–Berger",
                    "Sonneborn–Berger"));
    noteCount(
        table,
        "Games that count here, though their scores are left out of the statistics: {0}.",
        "Partidas que cuentan aquí, aunque sus jugadas queden fuera de las estadísticas: {0}.",
        badGames);
    noteCount(
        table,
        "Games left out for not naming two players: {0}.",
        "Partidas que quedan fuera por no nombrar a dos jugadores: {0}.",
        counters.nameless());
    int place = 1;
    for (int index = 0; index < ranked.size(); index++) {
      String name = ranked.get(index);
      place = halfPoints(name) == halfPoints(ranked.get(place - 1)) ? place : index + 1;
      Entrant entrant = entrant(name);
      CountGrid results = entrant.results();
      table.add(
          name,
          place,
          Numbers.mean(entrant.ratings().at(0, 1), entrant.ratings().at(0, 0)),
          results.sum(),
          halfPoints(name) / 2.0,
          Stream.of(2, 1, 0).map(outcome -> results.at(0, outcome)).toArray(),
          quarterTieBreaks.getOrDefault(name, 0L) / 4.0);
      table.leadingTo(entrant.games().links());
    }
    return table;
  }

  private static void noteCount(Table table, String english, String spanish, Sum count) {
    if (count.value() > 0) {
      table.noting(english, spanish, Counts.number(count.value()));
    }
  }

  private Table crosstable() {
    Table table =
        new Table("crosstable", "Crosstable", "Cuadro cruzado")
            .noting(
                "What the player of a row scored against the player with a column's number.",
                "Lo que sumó el jugador de cada fila contra el que lleva el número de la columna.")
            .drawnAs(View.wide(Shape.TABLE))
            .with(PLAYER, TableColumn.of(NUMBER, "number", "No.", "N.º"));
    for (int number = 1; number <= ranked.size(); number++) {
      table.with(TableColumn.of(TEXT, "against_" + number, "" + number, "" + number));
    }
    table.with(POINTS);
    for (String name : ranked) {
      Entrant entrant = entrant(name);
      Object[] cells =
          ranked.stream()
              .map(
                  other ->
                      other.equals(name)
                          ? "×"
                          : cell(entrant.against().atOr(other, Entrant::noResults)))
              .toArray();
      table.add(name, table.rows().size() + 1, cells, halfPoints(name) / 2.0);
      table.leadingTo(entrant.games().links());
    }
    return table;
  }

  /** As in {@code ½}, or for several games {@code 1½–½}; a star if none has a result. */
  private static String cell(CountGrid results) {
    long finished = results.sum() - results.at(0, ReportedGame.UNFINISHED);
    if (finished == 0) {
      return results.sum() == 0 ? "" : "*";
    }
    long half = halfPoints(results);
    return finished == 1 ? points(half) : points(half) + "–" + points(2 * finished - half);
  }

  private static String points(long halfPoints) {
    return halfPoints == 1 ? "½" : halfPoints / 2 + (halfPoints % 2 == 0 ? "" : "½");
  }

  /** In quarters of a point. */
  private long sonnebornBerger(Entrant entrant) {
    return entrant.against().keys().stream()
        .mapToLong(other -> halfPoints(entrant.against().at(other)) * halfPoints(other))
        .sum();
  }

  private Entrant entrant(String name) {
    return counters.entrants().at(name);
  }

  private long halfPoints(String name) {
    return halfPoints.getOrDefault(name, 0L);
  }

  private static long halfPoints(CountGrid results) {
    return 2 * results.at(0, 2) + results.at(0, 1);
  }
}
