package escaque.report.tally;

import static escaque.report.figures.Numbers.percent;
import static escaque.report.figures.TableColumn.Kind.PERCENT;
import static escaque.report.figures.TableColumn.Kind.TEXT;
import static escaque.report.tally.Columns.GAMES;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.naturalOrder;

import escaque.report.figures.Numbers;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The tables of the openings section. */
final class OpeningTables {
  private static final int RANKED = 8;
  private static final TableColumn SHARE = TableColumn.of(PERCENT, "share", "Share", "Porcentaje");
  private static final Phrase NONE_NAMED =
      new Phrase(
          "No game has a named opening; Chess960 and set-up games get none.",
          "Ninguna partida tiene una apertura con nombre; las de Chess960 y las que parten de otra"
              + " posición no la tienen.");

  private final Groups<Variation> variations = new Groups<>();
  private final Groups<Slice> byRating = new Groups<>();
  private final Groups<Slice> bySpeed = new Groups<>();
  private final Groups<Slice> byYear = new Groups<>();

  private record Variation(Family family, String eco, String name) {}

  /** A family's games in one rating band, speed or year. */
  private record Slice(Family family, int value) {}

  OpeningTables(Map<Family, Openings.Games> families) {
    families.forEach(
        (family, games) -> {
          variations.merge(games.lines, line -> new Variation(family, line.eco(), line.name()));
          byRating.merge(games.byRating, band -> new Slice(family, band));
          bySpeed.merge(games.bySpeed, speed -> new Slice(family, speed));
          byYear.merge(games.byYear, year -> new Slice(family, year));
        });
  }

  Report.Chapter chapter(Background background) {
    Viewpoint viewpoint = background.viewpoint();
    List<Table> tables = new ArrayList<>(background.explorer());
    tables.add(families(viewpoint));
    tables.add(
        ranking(
            viewpoint.isForPlayer()
                ? new Table("best_openings", "Best results", "Mejores resultados")
                : new Table("best_openings", "Best for White", "Mejores para las blancas"),
            games -> games.wins() > games.losses(),
            comparingDouble(games -> -games.low()),
            viewpoint));
    tables.add(
        ranking(
            viewpoint.isForPlayer()
                ? new Table("worst_openings", "Worst results", "Peores resultados")
                : new Table("worst_openings", "Best for Black", "Mejores para las negras"),
            games -> games.wins() < games.losses(),
            comparingDouble(Outcomes::high),
            viewpoint));
    tables.add(variations(viewpoint));
    tables.add(codes(viewpoint));
    tables.add(
        spread("Openings by rating", "Aperturas por Elo", byRating, Scale.RATING, viewpoint));
    tables.add(spread("Openings by speed", "Aperturas por ritmo", bySpeed, Scale.SPEED, viewpoint));
    tables.add(years(viewpoint));
    boolean isEmpty = tables.stream().allMatch(table -> table.rows().isEmpty());
    return new Report.Chapter(Section.OPENINGS, tables, isEmpty ? NONE_NAMED : null);
  }

  private Table families(Viewpoint viewpoint) {
    Groups<Family> families = variations.by(Variation::family);
    long named = families.total().games();
    Table table =
        new Table("opening_families", "Openings", "Aperturas")
            .noting(
                "Games with a named opening: {0}. Each score has its 95% interval;"
                    + " “vs. Elo” is how many points in a hundred it lies above what the ratings"
                    + " predict. Rows with fewer than {1} games are pale and never lead a ranking.",
                "Partidas con apertura conocida: {0}. Cada puntuación lleva su intervalo"
                    + " del 95%; «vs. Elo» dice cuántos puntos de cada cien supera lo que predice"
                    + " el Elo. Las filas con menos de {1} partidas van en claro y nunca encabezan"
                    + " una clasificación.",
                Numbers.count(named),
                Outcomes.ENOUGH_TO_RANK)
            .summarising("opening", "games", "share", "score")
            .with(viewpoint.familyColumns());
    withFigures(table, viewpoint);
    for (Family family : families.commonest(Family.ORDER)) {
      Outcomes games = families.of(family);
      table.add(
          viewpoint.cells(family),
          games.games(),
          percent(games.games(), named),
          games.counts(),
          games.scores());
    }
    return table;
  }

  private Table ranking(
      Table table, Predicate<Outcomes> belongs, Comparator<Outcomes> order, Viewpoint viewpoint) {
    table
        .noting(
            "Ranked by the cautious end of the 95% interval.",
            "Según el extremo más prudente del intervalo del 95%.")
        .orSaying(
            Phrase.of(
                "No opening with {0} finished games or more belongs here.",
                "Ninguna apertura con {0} partidas terminadas o más entra en esta lista.",
                Outcomes.ENOUGH_TO_RANK))
        .with(viewpoint.familyColumns())
        .with(GAMES)
        .with(viewpoint.countColumns().stream().map(TableColumn::hidden).toList())
        .with(viewpoint.scoreColumns());
    Groups<Family> families = variations.by(Variation::family);
    families.keys(Family.ORDER).stream()
        .filter(family -> families.of(family).finished() >= Outcomes.ENOUGH_TO_RANK)
        .filter(family -> belongs.test(families.of(family)))
        .sorted(comparing(families::of, order))
        .limit(RANKED)
        .forEach(
            family -> {
              Outcomes games = families.of(family);
              table.add(viewpoint.cells(family), games.games(), games.counts(), games.scores());
            });
    return table;
  }

  private Table variations(Viewpoint viewpoint) {
    Table table =
        new Table("opening_variations", "Variations", "Variantes")
            .with(Columns.ECO)
            .with(viewpoint.familyColumns())
            .with(TableColumn.of(TEXT, "variation", "Variation", "Variante"));
    withFigures(table, viewpoint);
    long named = variations.total().games();
    Comparator<Variation> ties =
        comparing(Variation::eco)
            .thenComparing(Variation::family, Family.ORDER)
            .thenComparing(Variation::name);
    for (Variation line : variations.commonest(ties)) {
      Outcomes games = variations.of(line);
      table.add(
          line.eco(),
          viewpoint.cells(line.family()),
          line.name().isEmpty() ? null : line.name(),
          games.games(),
          percent(games.games(), named),
          games.counts(),
          games.scores());
    }
    return table;
  }

  /** A code may span several families; it is shown with its commonest. */
  private Table codes(Viewpoint viewpoint) {
    Table table =
        new Table("opening_codes", "ECO codes", "Códigos ECO")
            .noting(
                "Each code with its commonest opening.", "Cada código con su apertura más jugada.")
            .with(Columns.ECO)
            .with(viewpoint.familyColumns());
    withFigures(table, viewpoint);
    Groups<Variation> parts = variations.by(line -> new Variation(line.family(), line.eco(), ""));
    Map<Family, Family> commonest = new HashMap<>();
    for (Variation part : parts.commonest(comparing(Variation::family, Family.ORDER))) {
      commonest.putIfAbsent(code(part), part.family());
    }
    Groups<Family> codes = parts.by(OpeningTables::code);
    long named = codes.total().games();
    for (Family code : codes.commonest(Family.ORDER)) {
      Outcomes games = codes.of(code);
      table.add(
          code.name(),
          viewpoint.cells(commonest.getOrDefault(code, code)),
          games.games(),
          percent(games.games(), named),
          games.counts(),
          games.scores());
    }
    return table;
  }

  /** An ECO code is kept apart by colour and naming just as a family is. */
  private static Family code(Variation line) {
    return new Family(line.eco(), line.family().side(), line.family().naming());
  }

  private static void withFigures(Table table, Viewpoint viewpoint) {
    table
        .orSaying(NONE_NAMED)
        .drawnAs(View.wide(Shape.TABLE))
        .with(GAMES, SHARE)
        .with(viewpoint.countColumns())
        .with(viewpoint.scoreColumns());
  }

  private Table spread(
      String english, String spanish, Groups<Slice> slices, Scale scale, Viewpoint viewpoint) {
    Table table =
        new Table("openings_by_" + scale.id(), english, spanish)
            .noting(
                "Each opening's share of the games in a column. Point at a cell for its score.",
                "Porcentaje de cada apertura en las partidas de la columna. Señala una celda para"
                    + " ver su puntuación.")
            .orSaying(scale.absence())
            .drawnAs(View.wide(Shape.MATRIX, "opening", scale.id(), "share"));
    List<Integer> classes = IntStream.range(0, scale.size()).boxed().toList();
    return sliced(table, scale.column(), slices, classes, scale::label, viewpoint);
  }

  private Table years(Viewpoint viewpoint) {
    Table table =
        new Table("openings_by_year", "Openings by year", "Aperturas por año")
            .noting(
                "The commonest openings' share of each year's games.",
                "Porcentaje de las aperturas más jugadas en las partidas de cada año.")
            .orSaying(Scale.NO_DATES)
            .drawnAs(View.wide(Shape.LINES, "opening", "year", "share").restingOn("out_of"));
    List<Integer> years = new ArrayList<>(byYear.by(Slice::value).keys(naturalOrder()));
    years.remove((Integer) ScannedGame.NO_YEAR);
    return sliced(table, Columns.YEAR, byYear, years, year -> year, viewpoint);
  }

  private Table sliced(
      Table table,
      TableColumn column,
      Groups<Slice> slices,
      List<Integer> values,
      IntFunction<Object> label,
      Viewpoint viewpoint) {
    table
        .with(viewpoint.familyColumns())
        .with(column, GAMES, Columns.OUT_OF, SHARE)
        .with(viewpoint.countColumns())
        .with(viewpoint.scoreColumns());
    Groups<Integer> totals = slices.by(Slice::value);
    List<Family> families = slices.by(Slice::family).commonest(Family.ORDER);
    for (Family family : families) {
      @Nullable Object[] name = viewpoint.cells(family);
      for (int value : values) {
        Outcomes games = slices.of(new Slice(family, value));
        long total = totals.of(value).games();
        // The first family has a row for every column, which so come in their order.
        if (games.games() > 0 || (total > 0 && family.equals(families.get(0)))) {
          table.add(
              name,
              label.apply(value),
              games.games(),
              total,
              percent(games.games(), total),
              games.counts(),
              games.scores());
        }
      }
    }
    return table;
  }
}
