package escaque.bench;

import static escaque.bench.Job.quote;

import java.util.List;

/** The rows for importing part of a file, and for reading a database beside an older Escaque. */
final class StoreRows {
  private static final double MOST_TIMES_CHECK = 1.3;

  private final ResultTable table;
  private final Workload workload;
  private final String escaque;

  StoreRows(ResultTable table, Workload workload, String escaque) {
    this.table = table;
    this.workload = workload;
    this.escaque = escaque;
  }

  /** Each row meets its target at a ratio of 1. */
  void planPartialImports(Job check) {
    for (String filter :
        List.of("--sample 5%", "--rating " + workload.ratingOfTopTwentieth() + "-")) {
      String command = escaque + " import --db part " + filter + ' ' + quote(workload.file());
      Job job = table.job("import " + filter, "rm -rf part", command, 1);
      table.add(
          () ->
              ResultTable.row(
                  job.name(),
                  job.seconds(),
                  MOST_TIMES_CHECK + " times check",
                  MOST_TIMES_CHECK * check.seconds()));
    }
  }

  /** The older Escaque reads a database that it has imported itself. */
  void planAgainst(String older, Job report) {
    String olderDatabase =
        "test -d older || " + older + " import --db older " + quote(workload.file());
    String player = " --player " + quote(workload.player());
    for (String command : List.of("export", "report")) {
      String options = command + " --out one-player" + player;
      table.compare(
          table.job(
              command + ", one player",
              "rm -rf one-player",
              escaque + ' ' + options + " --db db",
              1),
          table.job(
              "the older " + command + ", one player",
              "rm -rf one-player; " + olderDatabase,
              older + ' ' + options + " --db older",
              1));
    }
    table.compare(
        report,
        table.job(
            "the older report", "rm -rf report", older + " report --db older --out report", 1));
  }
}
