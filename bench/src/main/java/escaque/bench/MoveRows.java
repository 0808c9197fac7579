package escaque.bench;

import static escaque.bench.Job.quote;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows for searches and for queries on moves. They read the database that the import made. */
final class MoveRows {
  /** One search, as Escaque's option and as Scoutfish's query. */
  private record Sought(String name, String option, String query) {}

  private static final String PATTERN = "8/8/p7/8/8/1B3N2/8/8";
  private static final String EN_PASSANT = "SELECT count(*) FROM moves WHERE is_en_passant";

  /** No game can be ruled out of this one. */
  private static final String FULL_SCAN = "SELECT count_if(is_en_passant) FROM moves";

  private static final int MONTHS = 12;
  private static final int USUAL_PLIES = 80;

  private final ResultTable table;
  private final Workload workload;
  private final String escaque;
  private final @Nullable String scoutfish;

  MoveRows(ResultTable table, Workload workload, String escaque, @Nullable String scoutfish) {
    this.table = table;
    this.workload = workload;
    this.escaque = escaque;
    this.scoutfish = scoutfish;
  }

  void planSearches() {
    List<Job> ours = new ArrayList<>();
    List<Job> theirs = new ArrayList<>();
    for (Sought sought : searches()) {
      String export = escaque + " export --db db --out found.csv " + sought.option();
      ours.add(table.job("search: " + sought.name(), "rm -f found.csv", export, 1));
      if (scoutfish != null) {
        theirs.add(scout(scoutfish, sought));
        table.compare(ours.get(ours.size() - 1), theirs.get(theirs.size() - 1));
      }
    }
    if (scoutfish != null) {
      table.add(
          () -> ResultTable.row("the four searches", total(ours), "Scoutfish", total(theirs)));
    }
  }

  /** A row whose limit follows from other jobs meets its target at a ratio of 1. */
  void planQueries(Job check) {
    Job enPassant = query("en passant", EN_PASSANT, "");
    Job scan = query("a full scan of moves", FULL_SCAN, "");
    Job count = query("count of games", "SELECT count(*) FROM games", "");
    if (scoutfish != null) {
      Job search = scout(scoutfish, searches().get(0));
      for (Job job : List.of(enPassant, scan)) {
        table.add(
            () ->
                ResultTable.row(
                    job.name(), job.seconds(), "twice a Scoutfish search", 2 * search.seconds()));
      }
    }
    Job first =
        query("moves at ply 1", "SELECT san, count(*) FROM moves WHERE ply = 1 GROUP BY 1", "");
    Job month = query("moves of one month in twelve", FULL_SCAN + " WHERE month(date) = 3", "");
    compareWithShare(first, count, scan, USUAL_PLIES);
    compareWithShare(month, count, scan, MONTHS);
    Job training =
        query(
            "a training set to Parquet",
            "SELECT fen_before, uci, rating, clock, eval FROM moves",
            " --out set/");
    table.add(
        () ->
            ResultTable.row(
                training.name(), training.seconds(), "20 times check", 20 * check.seconds()));
  }

  /** Scoutfish's import, which keeps only the moves and runs on one thread. */
  Job scoutfishMake(String scoutfish) {
    return table.job("Scoutfish's make", "rm -f games.scout", make(scoutfish), 1);
  }

  private String make(String scoutfish) {
    return "ln -sf " + quote(workload.file()) + " games.pgn && " + scoutfish + " make games.pgn";
  }

  private List<Sought> searches() {
    String board = workload.position().substring(0, workload.position().indexOf(' '));
    return List.of(
        new Sought("a pattern", "--pattern " + PATTERN, "{\"sub-fen\": \"" + PATTERN + "\"}"),
        new Sought("material", "--material KRPvKR", "{\"material\": [\"KRPKR\", \"KRKRP\"]}"),
        new Sought("a position", "--position " + board, "{\"sub-fen\": \"" + board + "\"}"),
        new Sought(
            "moves",
            "--moves 'Bxh7+ Kxh7 Ng5+'",
            "{\"streak\": [{\"white-move\": \"Bh7\"}, {\"black-move\": \"Kh7\"}, {\"white-move\": \"Ng5\"}]}"));
  }

  /** Scoutfish drops a search if its input ends, so that stays open until the answer has come. */
  private Job scout(String scoutfish, Sought sought) {
    String index = "test -f games.scout || { " + make(scoutfish) + "; }";
    String commands = "setoption name threads value 2\nscout games.scout " + sought.query();
    return table.job(
        "Scoutfish: " + sought.name(),
        index + "; rm -f answered; mkfifo answered",
        "{ echo "
            + quote(commands)
            + "; cat answered; } | "
            + scoutfish
            + " | { sed '/^}/q' >found.json; : >answered; grep 'match count' found.json; }",
        1);
  }

  private Job query(String name, String sql, String options) {
    return table.job(name, "rm -rf set", escaque + " sql --db db " + quote(sql) + options, 1);
  }

  private void compareWithShare(Job ours, Job count, Job scan, int parts) {
    String limit = "1.5 counts of games and 1/" + parts + " of a full scan";
    table.add(
        () ->
            ResultTable.row(
                ours.name(),
                ours.seconds(),
                limit,
                1.5 * count.seconds() + scan.seconds() / parts));
  }

  private static double total(List<Job> jobs) {
    return jobs.stream().mapToDouble(Job::seconds).sum();
  }
}
