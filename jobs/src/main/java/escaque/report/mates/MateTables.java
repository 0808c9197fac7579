package escaque.report.mates;

import static escaque.report.figures.Numbers.percent;
import static escaque.report.figures.SharedColumns.SHARE;
import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.figures.TableColumn.Kind.PERCENT;
import static escaque.report.mates.MateColumns.MATES;
import static escaque.report.mates.MateColumns.PATTERN;
import static escaque.report.mates.MateColumns.SUFFERED;

import escaque.analysis.mate.MatePattern;
import escaque.analysis.mate.MatePatterns;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.SharedColumns;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.report.game.ExampleGame;
import escaque.report.game.GameHeader;
import escaque.report.game.OpeningKey;
import escaque.report.game.Scale;
import escaque.report.mates.MateCounters.MateExample;
import escaque.report.mates.MateCounters.PatternCounters;
import escaque.report.section.ReportContext;
import escaque.report.section.Viewpoint;
import escaque.text.Phrase;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The tables of the mates section that list patterns and games. */
final class MateTables {
  private static final Set<String> CLASSICS =
      Set.of("scholar fool legal tonto smothered philidor backRank kq kr rr krr".split(" ", -1));

  private final MateCounters counters;
  private final ReportContext context;
  private final Viewpoint viewpoint;
  private final PatternCounters everyMate;

  /** The patterns that occur, the commonest first, and likewise the problemists' terms. */
  private final List<MatePattern> patterns;

  private final List<MatePattern> terms;

  MateTables(MateCounters counters, ReportContext context) {
    this.counters = counters;
    this.context = context;
    viewpoint = context.viewpoint();
    everyMate = counters.everyMate();
    List<MatePattern> found =
        MatePatterns.ALL.stream()
            .filter(pattern -> counters.patterns().keys().contains(pattern.id()))
            .sorted(
                Comparator.<MatePattern>comparingLong(pattern -> -counters.of(pattern).mates())
                    .thenComparingLong(pattern -> -counters.of(pattern).games().games()))
            .toList();
    patterns = found.stream().filter(pattern -> !pattern.isProblemTerm()).toList();
    terms = found.stream().filter(MatePattern::isProblemTerm).toList();
  }

  Report.Chapter chapter() {
    MateBreakdowns breakdowns = new MateBreakdowns(counters, patterns, viewpoint);
    List<Table> tables =
        List.of(
            headlines(),
            patterns(),
            classics(),
            problemTerms(),
            examples(),
            breakdowns.pieces(),
            breakdowns.squares(),
            miniatures(),
            breakdowns.byClass(Scale.RATING, PatternCounters::byRating),
            breakdowns.byClass(Scale.SPEED, PatternCounters::bySpeed),
            breakdowns.byOpening());
    Phrase none = new Phrase("No game ends in mate.", "Ninguna partida termina en mate.");
    return new Report.Chapter(Section.MATES, tables, everyMate.games().games() == 0 ? none : null);
  }

  private Table headlines() {
    boolean isForPlayer = viewpoint.isForPlayer();
    Table table = new Table("mates", "Mates", "Mates").drawnAs(View.wide(Shape.TILES));
    if (isForPlayer) {
      table
          .noting(
              "This section counts the mates that the player gave, but where it says “suffered”.",
              "Esta sección cuenta los mates que dio el jugador, salvo donde dice «recibidos».")
          .summarising("mates", "share", "suffered", "miniatures");
    } else {
      table.summarising("mates", "share", "miniatures");
    }
    return table
        .with(
            isForPlayer ? TableColumn.of(COUNT, "mates", "Mates given", "Mates dados") : MATES,
            TableColumn.of(PERCENT, "share", "Of all games", "De las partidas"),
            isForPlayer
                ? TableColumn.of(COUNT, "given", "Given", "Dados").hidden()
                : TableColumn.of(COUNT, "given", "Given by White", "Dados por las blancas"),
            isForPlayer
                ? SUFFERED
                : TableColumn.of(COUNT, "suffered", "Given by Black", "Dados por las negras"),
            TableColumn.of(COUNT, "patterns", "Patterns found", "Patrones hallados"),
            TableColumn.of(COUNT, "unnamed", "With no name", "Sin nombre"),
            TableColumn.of(COUNT, "miniatures", "Miniatures", "Miniaturas"))
        .add(
            everyMate.mates(),
            percent(everyMate.mates(), context.totals().counted()),
            everyMate.winners().at(0, 0),
            everyMate.winners().at(1, 0),
            patterns.stream().filter(pattern -> counters.of(pattern).mates() > 0).count(),
            everyMate.mates() - everyMate.asMainName().value(),
            counters.miniatures().offered());
  }

  private Table patterns() {
    Table table =
        new Table("mate_patterns", "Mate patterns", "Patrones de mate")
            .noting(
                "The commonest come first. A mate can fit several patterns and counts under each, so the shares add up to more"
                    + " than 100%. The figures below the boards also say how often a pattern is a mate's main name: the most specific that fits.",
                "Van primero los más frecuentes. Un mate puede encajar en varios patrones y cuenta en todos, así que los porcentajes"
                    + " suman más del 100%. Las cifras bajo los tableros dicen además cuántas veces un patrón es el nombre principal de un mate: el más concreto que encaja.")
            .orSaying(new Phrase("No mate has a name.", "Ningún mate tiene nombre."));
    if (viewpoint.isForPlayer()) {
      table.summarising("pattern", "mates", "share", "suffered");
    } else {
      table.summarising("pattern", "mates", "share");
    }
    return gallery(table, patterns);
  }

  private Table problemTerms() {
    return gallery(
        new Table("problem_mates", "Pure, model and ideal mates", "Mates puros, modelo e ideales")
            .noting(
                "Problemists' terms for how economical a mate is. They name no pattern.",
                "Términos con que los problemistas miden la economía de un mate. No son patrones.")
            .orSaying(new Phrase("No mate is pure.", "Ningún mate es puro.")),
        terms);
  }

  private Table gallery(Table table, List<MatePattern> listed) {
    table
        .drawnAs(View.wide(Shape.GALLERY, "mate_examples"))
        .with(PATTERN, MATES, SHARE)
        .with(TableColumn.of(COUNT, "main_name", "As main name", "Como principal"))
        .with(TableColumn.of(COUNT, "given", "Given", "Dados").hidden(), SUFFERED)
        .with(SharedColumns.DEFINITION.hidden());
    for (MatePattern pattern : listed) {
      PatternCounters mates = counters.of(pattern);
      table.add(
          MateColumns.pattern(pattern.id()),
          mates.mates(),
          percent(mates.mates(), everyMate.mates()),
          pattern.isProblemTerm() ? null : mates.asMainName().value(),
          viewpoint.ifForPlayer(mates.winners().at(0, 0)),
          viewpoint.ifForPlayer(mates.winners().at(1, 0)),
          pattern.definition());
      table.leadingTo(mates.games().links());
    }
    return table;
  }

  private Table classics() {
    Table table =
        new Table(
                "classic_mates",
                "The mates that beginners learn first",
                "Mates clásicos y elementales")
            .orSaying(new Phrase("None occurs.", "No aparece ninguno."))
            .drawnAs(View.half(Shape.NONE))
            .summarising("pattern", "mates", "share")
            .with(PATTERN, MATES, SHARE);
    for (MatePattern pattern : patterns) {
      long count = counters.of(pattern).mates();
      if (count > 0 && CLASSICS.contains(pattern.id())) {
        table.add(MateColumns.pattern(pattern.id()), count, percent(count, everyMate.mates()));
      }
    }
    return table;
  }

  private Table examples() {
    Table table =
        new Table("mate_examples", "Examples", "Ejemplos")
            .drawnAs(View.wide(Shape.NONE))
            .with(PATTERN, MateColumns.BY)
            .with(GameHeader.COLUMNS)
            .with(ExampleGame.COLUMNS);
    for (MatePattern pattern : Stream.concat(patterns.stream(), terms.stream()).toList()) {
      for (MateExample mate : counters.examples().at(pattern.id()).items()) {
        table.add(
            MateColumns.pattern(pattern.id()),
            MateColumns.by(mate.party(), viewpoint),
            context.cells(mate.game()));
        table.leadingTo(mate.game().end());
      }
    }
    return table;
  }

  private Table miniatures() {
    Table table =
        new Table("miniatures", "Miniatures that end in mate", "Miniaturas que terminan en mate")
            .noting(
                "Mates within 25 moves, between the strongest players first. Games with the same moves are listed once.",
                "Mates en 25 jugadas o menos; primero, los de los jugadores más fuertes. Las partidas con las mismas jugadas figuran una vez.")
            .orSaying(
                new Phrase(
                    "No mate is given within 25 moves.", "No se da ningún mate en 25 jugadas."))
            .drawnAs(View.wide(Shape.GAMES, "opening", "length", "pattern"))
            .with(SharedColumns.OPENING_NAME)
            .with(TableColumn.of(NUMBER, "length", "Moves", "Jugadas"), PATTERN)
            .with(GameHeader.COLUMNS)
            .with(ExampleGame.COLUMNS);
    for (MateExample mate : counters.miniatures().items()) {
      OpeningKey opening = mate.opening();
      table.add(
          opening == null
              ? new Phrase("Unnamed opening", "Apertura sin nombre")
              : viewpoint.title(opening),
          mate.length(),
          MateColumns.pattern(mate.pattern()),
          context.cells(mate.game()));
      table.leadingTo(mate.game().end());
    }
    return table.cutFrom(counters.miniatures().offered());
  }
}
