package escaque.report.quality;

import static escaque.report.figures.Numbers.percent;
import static escaque.report.figures.SharedColumns.FILE;
import static escaque.report.figures.SharedColumns.GAMES;
import static escaque.report.figures.SharedColumns.SHARE;
import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.LABEL;
import static escaque.report.figures.TableColumn.Kind.TEXT;
import static escaque.report.quality.QualityCounters.STATUSES;

import escaque.problem.Code;
import escaque.problem.Status;
import escaque.report.counter.CountGrid;
import escaque.report.counter.CounterMap;
import escaque.report.counter.Sum;
import escaque.report.figures.Label;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.report.game.ExampleGame;
import escaque.report.game.GameHeader;
import escaque.report.quality.QualityCounters.GameWithProblems;
import escaque.report.quality.QualityCounters.ProblemKey;
import escaque.report.section.ReportContext;
import escaque.text.Phrase;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The tables of the quality section. */
record QualityTables(QualityCounters counters, ReportContext context) {
  private static final TableColumn STATUS = TableColumn.of(LABEL, "status", "Status", "Estado");
  private static final Phrase NO_PROBLEMS =
      new Phrase("No game has a problem.", "Ninguna partida tiene problemas.");

  List<Table> all() {
    CounterMap<Code, Sum> byCode = counters.problems().by(ProblemKey::code, Sum::new);
    List<Code> codes = byCode.ranked(Sum::value, Comparator.naturalOrder());
    return List.of(
        statuses(),
        problems(codes, byCode),
        badGames(),
        examples(codes).cutFrom(byCode.total(new Sum()).value()),
        files(),
        problemsByFile());
  }

  private Table statuses() {
    Table table =
        new Table("statuses", "Statuses", "Estados")
            .noting(
                "Every game read, copies included. A suspect game's moves are legal, so it counts.",
                "Todas las partidas leídas, con sus copias. Las sospechosas son legales y cuentan.")
            .with(STATUS, GAMES, SHARE);
    CountGrid all = counters.statuses().total(new CountGrid(1, STATUSES.size()));
    for (int index = 0; index < STATUSES.size(); index++) {
      table.add(label(STATUSES.get(index)), all.at(0, index), percent(all.at(0, index), all.sum()));
    }
    return table;
  }

  private static Table problems(List<Code> codes, CounterMap<Code, Sum> byCode) {
    Table table =
        new Table("problems", "Problems", "Problemas")
            .noting(
                "A game counts under each kind of problem that it has.",
                "Cada partida cuenta en cada tipo de problema que tiene.")
            .orSaying(NO_PROBLEMS)
            .summarising("problem", "code", "status", "games")
            .with(ProblemExample.TITLE, ProblemExample.CODE, STATUS, GAMES);
    for (Code code : codes) {
      table.add(code.title(), code.id(), label(code.status()), byCode.at(code).value());
    }
    return table;
  }

  private Table badGames() {
    Table table =
        new Table("bad_games", "Games with problems", "Partidas con problemas")
            .noting(
                "The line is that of the problem that decides the game's status.",
                "La línea es la del problema que decide el estado de la partida.")
            .drawnAs(View.wide(counters.badGames().offered() == 0 ? Shape.NONE : Shape.TABLE))
            .with(GameHeader.showing("white", "black", "file", "game", "line"))
            .with(STATUS, TableColumn.of(TEXT, "codes", "Codes", "Códigos").hidden())
            .with(TableColumn.of(TEXT, "problems", "Problems", "Problemas"));
    for (GameWithProblems game : counters.badGames().items()) {
      long line =
          game.problems().stream()
              .filter(problem -> problem.code().status() == game.status())
              .mapToLong(StoredProblem::line)
              .findFirst()
              .orElse(game.header().line());
      table.add(
          game.header().cells(context.source(game.header().source()).name(), line),
          label(game.status()),
          game.problems().stream().map(p -> p.code().id()).collect(Collectors.joining(" ")),
          game.problems().stream()
              .map(problem -> problem.code().title())
              .reduce((one, next) -> Phrase.of("{0}; {1}", "{0}; {1}", one, next))
              .orElse(null));
    }
    return table.cutFrom(counters.badGames().offered());
  }

  private Table examples(List<Code> codes) {
    Table table =
        new Table("problem_examples", "Examples and mends", "Ejemplos y arreglos")
            .noting(
                "The board stops where the problem is. “escaque check” lists every problem.",
                "El tablero se detiene donde está el problema. «escaque check» los enumera todos.")
            .orSaying(NO_PROBLEMS)
            .drawnAs(View.wide(Shape.GAMES, "message", "problem", "help", "mends"))
            .with(ProblemExample.COLUMNS)
            .with(GameHeader.COLUMNS)
            .with(ExampleGame.COLUMNS);
    codes.stream()
        .sorted(Comparator.comparing(code -> QualityCounters.WORST_FIRST.indexOf(code.status())))
        .flatMap(code -> counters.examples().at(code).items().stream())
        .forEach(example -> table.add(example.cells(context)));
    return table;
  }

  private Table files() {
    Table table =
        new Table("files", "Files", "Archivos").drawnAs(View.wide(Shape.TABLE)).with(FILE, GAMES);
    for (Status status : STATUSES) {
      table.with(new TableColumn(status.id(), label(status).name(), COUNT, true));
    }
    table.with(TableColumn.of(TEXT, "naming", "Openings named by", "Aperturas según").hidden());
    int valid = STATUSES.indexOf(Status.VALID);
    for (int id :
        counters
            .statuses()
            .ranked(games -> games.sum() - games.at(0, valid), Comparator.naturalOrder())) {
      CountGrid games = counters.statuses().at(id);
      table.add(
          context.source(id).name(),
          games.sum(),
          IntStream.range(0, STATUSES.size()).mapToObj(status -> games.at(0, status)).toArray(),
          context.source(id).naming().name());
    }
    return table;
  }

  private Table problemsByFile() {
    Table table =
        new Table("problems_by_file", "Problems by file", "Problemas por archivo")
            .orSaying(NO_PROBLEMS)
            .drawnAs(View.wide(Shape.TABLE))
            .with(FILE, ProblemExample.TITLE, ProblemExample.CODE, GAMES);
    counters.problems().ranked(Sum::value, Comparator.comparing(ProblemKey::code)).stream()
        .sorted(Comparator.comparing(ProblemKey::source))
        .forEach(
            key ->
                table.add(
                    context.source(key.source()).name(),
                    key.code().title(),
                    key.code().id(),
                    counters.problems().at(key).value()));
    return table;
  }

  private static Label label(Status status) {
    return switch (status) {
      case VALID -> Label.of(status.id(), "Valid", "Válidas");
      case SUSPECT -> Label.of(status.id(), "Suspect", "Sospechosas");
      case ILLEGAL -> Label.of(status.id(), "Illegal", "Ilegales");
      case CORRUPT -> Label.of(status.id(), "Corrupt", "Dañadas");
      case UNSUPPORTED -> Label.of(status.id(), "Unsupported", "Otras variantes");
    };
  }
}
