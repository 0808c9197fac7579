package escaque.report.quality;

import escaque.problem.Code;
import escaque.problem.Status;
import escaque.report.counter.CountGrid;
import escaque.report.counter.CounterMap;
import escaque.report.counter.Shortlist;
import escaque.report.counter.Sum;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.game.GameHeader;
import escaque.report.game.ReportScope;
import escaque.report.game.ReportedGame;
import escaque.report.game.ReportedRow;
import escaque.report.section.ReportContext;
import escaque.report.section.SectionCounters;
import java.io.Serializable;
import java.util.List;

/**
 * The counters of the quality section.
 *
 * @param statuses games by source, in a column for each status
 * @param problems games by source and code
 */
public record QualityCounters(
    CounterMap<Integer, CountGrid> statuses,
    CounterMap<ProblemKey, Sum> problems,
    CounterMap<Code, Shortlist<ProblemExample>> examples,
    Shortlist<GameWithProblems> badGames)
    implements SectionCounters {
  static final List<Status> STATUSES = List.of(Status.values());

  /** The order in which games and problems are listed. */
  static final List<Status> WORST_FIRST =
      List.of(Status.ILLEGAL, Status.CORRUPT, Status.UNSUPPORTED, Status.SUSPECT);

  /**
   * With at most this many games that are not valid, each is an example of its codes; mends take a
   * while to find.
   */
  private static final int ALL_EXAMPLES = 100;

  private static final int FEW_EXAMPLES = 3;

  record ProblemKey(int source, Code code) implements Serializable {}

  /**
   * A game that is not valid.
   *
   * @param problems the first of each code, in the order of the text
   */
  record GameWithProblems(GameHeader header, Status status, List<StoredProblem> problems)
      implements Serializable {}

  public QualityCounters() {
    this(
        new CounterMap<>(),
        new CounterMap<>(),
        new CounterMap<>(),
        new Shortlist<>(ReportScope.ALL_GAMES));
  }

  @Override
  public void add(ReportedGame game) {
    addLeftOut(game, game.scope());
  }

  @Override
  public void addLeftOut(ReportedRow row, ReportScope scope) {
    Status status = row.status();
    statuses
        .of(row.source(), () -> new CountGrid(1, STATUSES.size()))
        .add(0, STATUSES.indexOf(status));
    if (status == Status.VALID) {
      return;
    }
    List<StoredProblem> found = StoredProblem.firstOfEachCode(row);
    int wanted = scope.withProblems() <= ALL_EXAMPLES ? ALL_EXAMPLES : FEW_EXAMPLES;
    for (StoredProblem problem : found) {
      problems.of(new ProblemKey(row.source(), problem.code()), Sum::new).add(1);
      examples
          .of(problem.code(), () -> new Shortlist<>(wanted))
          .offer(row, 0, () -> new ProblemExample(row, problem));
    }
    badGames.offer(
        row, -WORST_FIRST.indexOf(status), () -> new GameWithProblems(row.header(), status, found));
  }

  @Override
  public Report.Chapter chapter(ReportContext context) {
    return new Report.Chapter(Section.QUALITY, new QualityTables(this, context).all(), null);
  }
}
