package escaque.export;

import static escaque.select.Scores.succeeds;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import escaque.testing.TestFiles;
import escaque.testing.TestGames;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoundTripTest {
  /** All but a game's place and the language that it was read in. */
  private static final String ROWS =
      """
      (SELECT row_number() OVER (ORDER BY source_id, game) AS number, source, game,
              [problem.code FOR problem IN problems] AS problems,
              * EXCLUDE (source, source_id, game, line, notation, problems, original)
       FROM '%s/games/**/*.parquet')
      """;

  @TempDir Path folder;

  @Test
  void theConformanceCasesComeBackTheSame() throws SQLException {
    assertThat(changesAfterExport(TestFiles.conformanceCase(""))).isEmpty();
  }

  @Test
  @Tag("slow")
  void theCorpusComesBackTheSame() throws IOException, SQLException {
    Path games = Files.createDirectory(folder.resolve("games"));
    try (Stream<Path> all = Files.walk(TestFiles.shared("corpus").toRealPath())) {
      List<Path> files = all.filter(file -> file.toString().matches(".*\\.pgn(\\.\\w+)?")).toList();
      for (int index = 0; index < files.size(); index++) {
        Files.copy(files.get(index), games.resolve(index + "-" + files.get(index).getFileName()));
      }
    }

    assertThat(changesAfterExport(games)).isEmpty();
  }

  /** The master games are left out: pgn-extract is slow, and they have no annotations. */
  @Test
  @Tag("slow")
  void pgnExtractHasNoNewComplaint() throws IOException, InterruptedException {
    List<Object> arguments = new ArrayList<>(List.of("import", "--db", folder.resolve("db")));
    Path source = folder.resolve("source.pgn");
    try (PrintStream out =
        new PrintStream(
            new BufferedOutputStream(Files.newOutputStream(source)), false, ISO_8859_1)) {
      for (String part :
          List.of(
              "annotated", "chesscom", "engines", "lichess", "localized", "variants", "suites")) {
        Path games = TestFiles.shared("corpus/" + part);
        arguments.add(games);
        TestGames.forEach(
            games,
            game -> {
              if (game.status().isSound()) {
                out.write(game.originalBytes(), 0, game.length());
                out.print("\n\n");
              }
            });
      }
    }
    succeeds(arguments.toArray());
    Path export = folder.resolve("export.pgn");
    succeeds("export", "--db", folder.resolve("db"), "--keep-duplicates", "--out", export);

    Set<String> known = complaints(source);
    assertThat(known).isNotEmpty();
    assertThat(complaints(export)).filteredOn(line -> !known.contains(line)).isEmpty();
  }

  private List<String> changesAfterExport(Path input) throws SQLException {
    Path first = folder.resolve("first");
    Path second = folder.resolve("second");
    Path export = folder.resolve("export.pgn");
    succeeds("import", input, "--db", first);
    succeeds("export", "--db", first, "--include-bad", "--keep-duplicates", "--out", export);
    succeeds("import", export, "--db", second);
    List<String> changes = new ArrayList<>();
    try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duckDb.createStatement()) {
      String digest =
          "(SELECT number, source, game, hash(*COLUMNS(* EXCLUDE (source, game))) AS row FROM %s)";
      ResultSet rows =
          statement.executeQuery(
              "SELECT a.source, a.game, number FROM %s a FULL JOIN %s b USING (number)"
                      .formatted(
                          digest.formatted(ROWS.formatted(first)),
                          digest.formatted(ROWS.formatted(second)))
                  + " WHERE a.row IS DISTINCT FROM b.row ORDER BY number LIMIT 20");
      while (rows.next()) {
        changes.add(rows.getString(1) + " game " + rows.getLong(2) + ", row " + rows.getLong(3));
      }
    }
    return changes;
  }

  /** Without the lines that only say where. */
  private Set<String> complaints(Path pgn) throws IOException, InterruptedException {
    Path log = folder.resolve("complaints.txt");
    ProcessBuilder command = new ProcessBuilder("pgn-extract", "-r", "--quiet", pgn.toString());
    try {
      command.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor();
    } catch (IOException e) {
      abort("needs pgn-extract on the PATH");
    }
    Set<String> complaints = new TreeSet<>();
    for (String line : Files.readAllLines(log, ISO_8859_1)) {
      if (line.matches(
          "(?i).*(unknown|illegal|missing|fail|inconsistent|ambiguous|unmatched|warning|error).*")) {
        complaints.add(line.replaceAll("\\d+", "N"));
      }
    }
    return complaints;
  }
}
