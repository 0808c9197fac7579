package escaque.report.openings;

import static escaque.report.figures.Numbers.percent;
import static escaque.report.figures.SharedColumns.GAMES;
import static escaque.report.figures.TableColumn.Kind.LABEL;
import static java.util.Comparator.comparing;

import escaque.analysis.opening.Variations;
import escaque.console.Counts;
import escaque.report.counter.CounterMap;
import escaque.report.counter.GameGroup;
import escaque.report.counter.Outcomes;
import escaque.report.figures.Label;
import escaque.report.figures.SharedColumns;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.report.game.OpeningKey;
import escaque.report.section.ReportContext;
import escaque.report.section.Viewpoint;
import escaque.text.Phrase;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The lists of families, variations and codes, and the rankings. */
final class OpeningTables {
  static final Phrase NONE_NAMED =
      new Phrase(
          "No game has a named opening; Chess960 and set-up games get none.",
          "Ninguna partida tiene una apertura con nombre; las de Chess960 y las que parten de otra"
              + " posición no la tienen.");

  private static final int RANKED = 8;

  private final ReportContext context;
  private final Viewpoint viewpoint;
  private final CounterMap<NamedLine, GameGroup> lines = new CounterMap<>();
  private final CounterMap<OpeningKey, GameGroup> families;

  /** The games with a named opening, by the report's side in them. */
  private final CounterMap<Integer, GameGroup> named;

  private record NamedLine(OpeningKey family, String eco, String name) {}

  OpeningTables(OpeningCounters counters, ReportContext context) {
    this.context = context;
    viewpoint = context.viewpoint();
    for (OpeningKey family : counters.families().keys()) {
      CounterMap<OpeningCounters.Variation, GameGroup> own =
          counters.families().at(family).variations();
      for (OpeningCounters.Variation line : own.keys()) {
        lines.of(new NamedLine(family, line.eco(), line.name()), () -> own.at(line));
      }
    }
    families = lines.by(NamedLine::family, GameGroup::new);
    named = families.by(OpeningKey::side, GameGroup::new);
  }

  CounterMap<OpeningKey, GameGroup> families() {
    return families;
  }

  List<Table> all() {
    return List.of(familyTable(), best(), worst(), variations(), codes());
  }

  private Table familyTable() {
    Table table =
        new Table("opening_families", "Openings", "Aperturas")
            .noting(
                "Games with a named opening: {0} of {1}. Each score has its 95% interval;"
                    + " “vs. Elo” is how many points in a hundred it lies above what the ratings"
                    + " predict. A figure that rests on fewer than {2} games is pale and never leads a ranking.",
                "Partidas con apertura conocida: {0} de {1}. Cada puntuación lleva su intervalo"
                    + " del 95%; «vs. Elo» dice cuántos puntos de cada cien supera lo que predice"
                    + " el Elo. Las cifras basadas en menos de {2} partidas van en claro y nunca encabezan"
                    + " una clasificación.",
                Counts.number(named.total(new GameGroup()).games()),
                Counts.number(context.totals().counted()),
                TableColumn.ENOUGH_CASES)
            .summarising("opening", "games", "share", "score")
            .with(viewpoint.openingColumns());
    withFigures(table);
    for (OpeningKey family : families.ranked(GameGroup::games, OpeningKey.ORDER)) {
      add(table, family.side(), families.at(family), viewpoint.cells(family));
    }
    return table;
  }

  private Table best() {
    Table table =
        viewpoint.isForPlayer()
            ? new Table("best_openings", "Best results", "Mejores resultados")
            : new Table("best_openings", "Best for White", "Mejores para las blancas");
    withRankedFigures(notingLowerEnd(table), viewpoint.scoreColumns());
    return rank(table, games -> games, games -> new Object[0]);
  }

  private Table worst() {
    if (viewpoint.isForPlayer()) {
      Table table =
          new Table("worst_openings", "Worst results", "Peores resultados")
              .noting(
                  "Ranked by the most that each score can be worth: the upper end of its 95% interval.",
                  "Según lo más que puede valer cada puntuación: el extremo superior de su intervalo del 95%.");
      withRankedFigures(table, viewpoint.scoreColumns());
      return rank(table, Outcomes::reversed, games -> new Object[0]);
    }
    Table table = new Table("worst_openings", "Best for Black", "Mejores para las negras");
    withRankedFigures(table, viewpoint.scoreColumns().stream().map(TableColumn::hidden).toList());
    table.with(Viewpoint.scoreColumns("black_", new Phrase("Black's score", "Puntuación negra")));
    return rank(notingLowerEnd(table), Outcomes::reversed, games -> games.reversed().scores());
  }

  private static Table notingLowerEnd(Table table) {
    return table.noting(
        "Ranked by the least that each score can be worth: the lower end of its 95% interval.",
        "Según lo menos que puede valer cada puntuación: el extremo inferior de su intervalo del 95%.");
  }

  private void withRankedFigures(Table table, List<TableColumn> scores) {
    if (viewpoint.isForPlayer()) {
      table.noting(
          "It is measured against the player's usual score with that colour.",
          "Se compara con la puntuación habitual del jugador con ese color.");
    }
    table
        .orSaying(
            Phrase.of(
                "No opening with {0} finished games or more belongs here.",
                "Ninguna apertura con {0} partidas terminadas o más entra en esta lista.",
                TableColumn.ENOUGH_CASES))
        .with(viewpoint.openingColumns())
        .with(GAMES)
        .with(viewpoint.countColumns().stream().map(TableColumn::hidden).toList())
        .with(scores);
  }

  /** Lists the families that are best for the side from which the first function sees games. */
  private Table rank(
      Table table, UnaryOperator<Outcomes> seen, Function<Outcomes, @Nullable Object[]> moreCells) {
    Function<OpeningKey, Outcomes> outcomes = family -> seen.apply(families.at(family).outcomes());
    List<OpeningKey> ranked =
        families.keys(OpeningKey.ORDER).stream()
            .filter(family -> outcomes.apply(family).finished() >= TableColumn.ENOUGH_CASES)
            .filter(family -> outcomes.apply(family).score() > par(family.side(), seen))
            .sorted(
                Comparator.comparingDouble(
                    family -> par(family.side(), seen) - outcomes.apply(family).low()))
            .toList();
    for (OpeningKey family : ranked.subList(0, Math.min(RANKED, ranked.size()))) {
      Outcomes games = families.at(family).outcomes();
      table.add(
          viewpoint.cells(family),
          games.games(),
          games.counts(),
          games.scores(),
          moreCells.apply(games));
      table.leadingTo(families.at(family).links());
    }
    return table.cutFrom(ranked.size());
  }

  /** The score to beat. A strong player wins most games even in the worst opening. */
  private double par(int side, UnaryOperator<Outcomes> seen) {
    return viewpoint.isForPlayer() ? seen.apply(named.at(side).outcomes()).score() : 0.5;
  }

  private Table variations() {
    Table table =
        new Table("opening_variations", "Variations", "Variantes")
            .with(SharedColumns.ECO)
            .with(viewpoint.openingColumns())
            .with(TableColumn.of(LABEL, "variation", "Variation", "Variante"));
    withFigures(table);
    Comparator<NamedLine> ties =
        comparing(NamedLine::eco)
            .thenComparing(NamedLine::family, OpeningKey.ORDER)
            .thenComparing(NamedLine::name);
    for (NamedLine line : lines.ranked(GameGroup::games, ties)) {
      @Nullable Object[] name = {
        line.eco,
        viewpoint.cells(line.family),
        line.name.isEmpty() ? null : new Label(line.name, Variations.title(line.name))
      };
      add(table, line.family.side(), lines.at(line), name);
    }
    return table;
  }

  /** A code may span several families; it is shown with its commonest. */
  private Table codes() {
    Table table =
        new Table("opening_codes", "ECO codes", "Códigos ECO")
            .noting(
                "Each code with its commonest opening.", "Cada código con su apertura más jugada.")
            .with(SharedColumns.ECO)
            .with(viewpoint.openingColumns());
    withFigures(table);
    CounterMap<NamedLine, GameGroup> parts =
        lines.by(line -> new NamedLine(line.family, line.eco, ""), GameGroup::new);
    Map<OpeningKey, OpeningKey> commonest = new HashMap<>();
    for (NamedLine part :
        parts.ranked(GameGroup::games, comparing(NamedLine::family, OpeningKey.ORDER))) {
      commonest.putIfAbsent(code(part), part.family);
    }
    CounterMap<OpeningKey, GameGroup> codes = parts.by(OpeningTables::code, GameGroup::new);
    for (OpeningKey code : codes.ranked(GameGroup::games, OpeningKey.ORDER)) {
      Object[] name = {code.name(), viewpoint.cells(commonest.getOrDefault(code, code))};
      add(table, code.side(), codes.at(code), name);
    }
    return table;
  }

  /** An ECO code is kept apart by colour and naming just as a family is. */
  private static OpeningKey code(NamedLine line) {
    return new OpeningKey(line.eco, line.family.side(), line.family.naming());
  }

  private void withFigures(Table table) {
    if (viewpoint.isForPlayer()) {
      table.noting(
          "A share is of the games with that colour.",
          "Cada porcentaje es de las partidas con ese color.");
    }
    table
        .orSaying(NONE_NAMED)
        .drawnAs(View.wide(Shape.TABLE))
        .with(GAMES, SharedColumns.PLAIN_SHARE)
        .with(viewpoint.countColumns())
        .with(viewpoint.scoreColumns());
  }

  private void add(Table table, int side, GameGroup group, @Nullable Object[] name) {
    Outcomes games = group.outcomes();
    table.add(
        name,
        games.games(),
        percent(games.games(), named.at(side).games()),
        games.counts(),
        games.scores());
    table.leadingTo(group.links());
  }
}
