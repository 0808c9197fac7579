package escaque.cli;

import static java.util.Objects.requireNonNull;

import escaque.console.Console;
import escaque.console.Progress;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs the usual commands on a few games, so that the launcher can archive the classes used. The
 * games have faults of several kinds, and one is in Windows-1252 on purpose.
 */
public final class Rehearsal {
  private Rehearsal() {}

  /** Takes {@code check} or {@code spark}, and an empty folder to work in. */
  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[1]);
    Path games = folder.resolve("games.pgn");
    try (InputStream in = requireNonNull(Rehearsal.class.getResourceAsStream("rehearsal.pgn"))) {
      Files.copy(in, games);
    }
    Progress.rehearse(Console.system());
    int worst = 0;
    for (List<String> command : commands(args[0], games.toString(), folder)) {
      worst = Math.max(worst, Main.runInOwnProcess(command.toArray(String[]::new)));
    }
    System.exit(worst == Failures.EXIT_STATUS ? worst : 0);
  }

  private static List<List<String>> commands(String kind, String games, Path folder) {
    if (kind.equals("check")) {
      String packed = folder.resolve("clean.pgn.zst").toString();
      return List.of(
          List.of("check", games, "--repair", "--clean", packed),
          List.of("check", folder.toString(), "--format", "jsonl"));
    }
    String db = folder.resolve("db").toString();
    String out = folder.resolve("report").toString();
    return List.of(
        List.of("import", games, "--db", db),
        // The second import compares the file with what is stored.
        List.of("import", games, "--db", db),
        List.of("report", "--db", db, "--out", out),
        List.of("report", games, "--out", out),
        List.of("export", "--db", db),
        List.of("export", "--db", db, "--format", "csv", "--moves", "e4"),
        List.of("db", "list", "--db", db),
        List.of("puzzles", "--db", db, "--out", folder.resolve("puzzles").toString()),
        // Naming a master makes Spark run even these few games.
        List.of("report", games, "--out", out, "--master", "local[2]"),
        List.of("export", "--db", db, "--master", "local[2]"),
        List.of(
            "sql",
            "--db",
            db,
            "SELECT piece, count(*) FROM moves WHERE plies > 1 AND is_check GROUP BY 1 ORDER BY 2"));
  }
}
