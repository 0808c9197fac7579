package escaque.report.tally;

import static escaque.report.figures.Numbers.percent;
import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.LABEL;
import static escaque.report.figures.TableColumn.Kind.TEXT;
import static escaque.report.tally.Columns.FILE;
import static escaque.report.tally.Columns.GAMES;
import static escaque.report.tally.Columns.SHARE;

import escaque.problem.Code;
import escaque.problem.Status;
import escaque.report.figures.Label;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.store.codec.Values;
import escaque.text.Phrase;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Statuses and problems. Unlike the other sections, it sees bad games and copies too. */
final class Quality implements Tally {
  private static final long serialVersionUID = 1L;
  private static final int EXAMPLES = 3;
  private static final List<Code> CODES = List.of(Code.values());
  private static final List<String> CODE_IDS = CODES.stream().map(Code::id).toList();
  private static final List<Status> STATUSES = List.of(Status.values());
  private static final List<Label> STATUS_LABELS =
      List.of(
          Label.of(Status.VALID.id(), "Valid", "Válidas"),
          Label.of(Status.SUSPECT.id(), "Suspect", "Sospechosas"),
          Label.of(Status.ILLEGAL.id(), "Illegal", "Ilegales"),
          Label.of(Status.CORRUPT.id(), "Corrupt", "Dañadas"),
          Label.of(Status.UNSUPPORTED.id(), "Unsupported", "Otras variantes"));
  private static final List<Status> EXAMPLE_ORDER =
      List.of(Status.ILLEGAL, Status.SUSPECT, Status.CORRUPT, Status.UNSUPPORTED);
  private static final TableColumn STATUS = TableColumn.of(LABEL, "status", "Status", "Estado");
  private static final Phrase NO_PROBLEMS =
      new Phrase("No game has a problem.", "Ninguna partida tiene problemas.");

  /** Games by source and status. */
  private final TreeMap<Integer, Counts> statuses = new TreeMap<>();

  /** Games by source and code. */
  private final TreeMap<Integer, Counts> problems = new TreeMap<>();

  private final TreeMap<Integer, Shortlist<Fault>> examples = new TreeMap<>();

  @Override
  public void add(ScannedGame game) {
    Status status = game.status();
    statuses
        .computeIfAbsent(game.source(), source -> new Counts(1, STATUSES.size()))
        .add(0, STATUSES.indexOf(status));
    if (status != Status.VALID) {
      addProblems(game);
    }
  }

  private void addProblems(ScannedGame game) {
    Counts counts = problems.computeIfAbsent(game.source(), source -> new Counts(1, CODES.size()));
    BitSet seen = new BitSet();
    List<Values> fields = Fault.fields(game);
    for (boolean more = fields.get(0).firstEntry(); more; more = Fault.next(fields)) {
      int code = CODE_IDS.indexOf(Objects.requireNonNull(fields.get(0).text()));
      if (!seen.get(code)) {
        seen.set(code);
        counts.add(0, code);
        examples
            .computeIfAbsent(code, absent -> new Shortlist<>(EXAMPLES))
            .offer(game, 0, () -> new Fault(game, CODES.get(code), fields));
      }
    }
  }

  @Override
  public void merge(Tally tally) {
    Quality other = (Quality) tally;
    other.statuses.forEach((source, counts) -> statuses.merge(source, counts, Counts::merge));
    other.problems.forEach((source, counts) -> problems.merge(source, counts, Counts::merge));
    other.examples.forEach((code, list) -> examples.merge(code, list, Shortlist::merge));
  }

  @Override
  public Report.Chapter chapter(Background background) {
    Counts byCode = sum(problems, CODES.size());
    List<Integer> codes = Counts.ranked(CODES.size(), byCode::columnSum);
    List<Table> tables =
        List.of(
            statuses(),
            codes(byCode, codes),
            examples(codes, background),
            files(background),
            codesByFile(background));
    return new Report.Chapter(Section.QUALITY, tables, null);
  }

  private Table statuses() {
    Table table =
        new Table("statuses", "Statuses", "Estados")
            .noting(
                "Every game read, copies included. A suspect game's moves are legal, so it counts.",
                "Todas las partidas leídas, con sus copias. Las sospechosas son legales y cuentan.")
            .with(STATUS, GAMES, SHARE);
    Counts all = sum(statuses, STATUSES.size());
    for (int status = 0; status < STATUSES.size(); status++) {
      table.add(
          STATUS_LABELS.get(status), all.at(0, status), percent(all.at(0, status), all.sum()));
    }
    return table;
  }

  private static Table codes(Counts byCode, List<Integer> codes) {
    Table table =
        new Table("problems", "Problems", "Problemas")
            .orSaying(NO_PROBLEMS)
            .summarising("code", "status", "games")
            .with(Fault.CODE, STATUS, GAMES);
    for (int code : codes) {
      Label status = STATUS_LABELS.get(STATUSES.indexOf(CODES.get(code).status()));
      table.add(CODE_IDS.get(code), status, byCode.at(0, code));
    }
    return table;
  }

  private Table examples(List<Integer> codes, Background background) {
    Table table =
        new Table("problem_examples", "Examples and mends", "Ejemplos y arreglos")
            .noting(
                "The board stops where the problem is. “escaque check” lists every problem.",
                "El tablero se detiene donde está el problema. «escaque check» los enumera todos.")
            .orSaying(NO_PROBLEMS)
            .drawnAs(View.wide(Shape.GAMES, "message", "code", "help", "mends"))
            .with(Fault.COLUMNS)
            .with(Example.COLUMNS);
    codes.stream()
        .sorted(Comparator.comparing(code -> EXAMPLE_ORDER.indexOf(CODES.get(code).status())))
        .flatMap(code -> Objects.requireNonNull(examples.get(code)).items().stream())
        .forEach(fault -> fault.addTo(table, background));
    return table;
  }

  private Table files(Background background) {
    Table table =
        new Table("files", "Files", "Archivos").drawnAs(View.wide(Shape.TABLE)).with(FILE, GAMES);
    STATUS_LABELS.forEach(
        status -> table.with(new TableColumn(status.id(), status.name(), COUNT, true)));
    table.with(TableColumn.of(TEXT, "naming", "Openings named by", "Aperturas según").hidden());
    List<Map.Entry<Integer, Counts>> worstFirst =
        statuses.entrySet().stream()
            .sorted(
                Comparator.comparingLong(file -> file.getValue().at(0, 0) - file.getValue().sum()))
            .toList();
    for (Map.Entry<Integer, Counts> file : worstFirst) {
      Object[] counts =
          Stream.iterate(0, s -> s + 1)
              .limit(STATUSES.size())
              .map(s -> file.getValue().at(0, s))
              .toArray();
      table.add(
          background.source(file.getKey()).name(),
          file.getValue().sum(),
          counts,
          background.source(file.getKey()).naming().name());
    }
    return table;
  }

  private Table codesByFile(Background background) {
    Table table =
        new Table("problems_by_file", "Problems by file", "Problemas por archivo")
            .orSaying(NO_PROBLEMS)
            .drawnAs(View.wide(Shape.TABLE))
            .with(FILE, Fault.CODE, GAMES);
    problems.forEach(
        (source, counts) -> {
          for (int code : Counts.ranked(CODES.size(), counts::columnSum)) {
            table.add(background.source(source).name(), CODE_IDS.get(code), counts.at(0, code));
          }
        });
    return table;
  }

  private static Counts sum(Map<Integer, Counts> bySource, int columns) {
    Counts sum = new Counts(1, columns);
    bySource.values().forEach(sum::merge);
    return sum;
  }
}
