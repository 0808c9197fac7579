package escaque.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Jvm;
import escaque.cli.Main;
import escaque.cli.Run;
import escaque.console.TemporaryFolder;
import escaque.testing.TestFiles;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportCommandTest {
  @TempDir static Path shared;
  private static Path database;
  private static Written club;
  @TempDir Path folder;

  @BeforeAll
  static void report() throws IOException {
    database = shared.resolve("db");
    assertThat(Run.escaque("import", Written.CLUB, "--db", database).status()).isZero();
    club = Written.report(shared.resolve("out"), "--db", database);
  }

  @Test
  void filesGiveTheSameFiguresAndLeaveNoDatabaseBehind() throws IOException {
    List<Path> before = temporaryDatabases();
    assertThat(Written.report(folder, Written.CLUB).json().get("sections"))
        .isEqualTo(club.json().get("sections"));
    assertThat(Run.escaque("report", folder.resolve("none.pgn"), "--out", folder).status())
        .isEqualTo(2);
    assertThat(temporaryDatabases()).containsExactlyInAnyOrderElementsOf(before);
  }

  @Test
  void aSmallReportNeverStartsSpark() throws IOException, InterruptedException {
    Process process =
        Jvm.of(
                "-verbose:class",
                Main.class,
                "report",
                Written.CLUB,
                "--player",
                "Ana",
                "--out",
                folder)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).isZero();
    assertThat(output.contains("escaque.report.GameCounter")).isTrue();
    assertThat(output.contains("org.apache.spark.SparkEnv")).as("Spark has started").isFalse();
  }

  @Test
  void everyTableHasACsvFileWithItsFiguresAndNoFormula() throws IOException {
    Map<String, String> files = club.files();
    int tables = 0;
    for (var section : club.json().get("sections")) {
      for (var table : section.properties()) {
        tables++;
        CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
        List<CSVRecord> rows =
            format.parse(new StringReader(files.get(table.getKey() + ".csv"))).getRecords();
        assertThat(rows).hasSize(table.getValue().size());
        for (int index = 0; index < rows.size(); index++) {
          for (var field : table.getValue().get(index).properties()) {
            String cell = rows.get(index).get(field.getKey());
            if (field.getValue().isNumber()) {
              assertThat(Double.parseDouble(cell)).isEqualTo(field.getValue().asDouble());
            } else {
              String text = field.getValue().isNull() ? "" : field.getValue().asText();
              assertThat(cell).isIn(text, "'" + text).doesNotStartWith("=");
            }
          }
        }
      }
    }
    assertThat(files.keySet()).filteredOn(name -> name.endsWith(".csv")).hasSize(tables);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      </script><img src=x onerror=alert(1)> | 1 | </script><img src=x onerror=alert(1)>
      =cmd()                                | 2 | '=cmd()
      O'Hara                                | 2 | O'Hara
      """)
  void aHostileNameStaysText(String name, int games, String inCsv) throws IOException {
    Written report = Written.report(folder, "--db", database, "--player", name, "--only", "mates");
    assertThat(report.json().at("/totals/counted").asInt()).isEqualTo(games);
    assertThat(report.files().get("mate_examples.csv")).contains("," + inCsv + ",");
    assertThat(report.files().get("index.html")).doesNotContain("<img src=x");
  }

  @Test
  void aFilterThatMatchesNothingSaysSo() throws IOException {
    Written report = Written.report(folder, "--db", database, "--player", "Nobody");
    assertThat(report.summary()).contains("No game matches the filters");
    assertThat(report.files().get("index.html"))
        .contains("No game matches the filters")
        .doesNotContain("data-chart=");
  }

  @Test
  void aSectionWithNoDataSaysSo() throws IOException {
    Path bare = Files.writeString(folder.resolve("bare.pgn"), "1. e4 e5 2. Nf3 1-0\n");
    Written report = Written.report(folder.resolve("out"), bare);
    assertThat(report.files().get("index.html"))
        .contains(
            "No game ends in mate.",
            "no ratings.",
            "no dates.",
            "no time controls.",
            "No game has glyphs");
    assertThat(report.summary()).contains("No game ends in mate.");
  }

  @Test
  void everyKindOfBadGameGetsAnExampleInSpanish() throws IOException {
    Path cases = TestFiles.conformanceCase("clean.pgn").getParent();
    Written report = Written.report(folder, cases, "--lang", "es");
    assertThat(report.rows("problem_examples", "code"))
        .hasSizeGreaterThan(20)
        .containsAll(report.rows("problems", "code"));
    assertThat(report.rows("problem_examples", "message"))
        .noneMatch(words -> words.matches(".*\\b(the|is)\\b.*"));
  }

  @Test
  void twoNamingsAreKeptApart() throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("own.tsv"), "eco\tname\tpgn\nB20\tSicilian Defence\t1. e4 c5\n");
    Path db = folder.resolve("db");
    Run.escaque("import", Files.writeString(folder.resolve("a.pgn"), "1. e4 c5 1-0\n"), "--db", db);
    Run.escaque(
        "import",
        Files.writeString(folder.resolve("b.pgn"), "1. e4 c5 2. h4 0-1\n"),
        "--db",
        db,
        "--openings",
        table);
    Written report = Written.report(folder.resolve("out"), "--db", db, "--only", "openings");
    assertThat(report.rows("opening_families", "naming", "games"))
        .containsExactlyInAnyOrder("built-in|1", table + "|1");
    assertThat(report.summary()).contains("named by different tables", "[built-in]");
  }

  @Test
  void aLaterReportReplacesOnlyTheEarlierOnesFiles() throws IOException {
    Written.report(folder, "--db", database, "--only", "overview,tactics");
    Files.writeString(folder.resolve("notes.csv"), "mine");
    Files.writeString(folder.resolve("speeds.csv"), "edited");
    Written later = Written.report(folder, "--db", database, "--only", "tactics");
    assertThat(later.json().get("sections").fieldNames()).toIterable().containsExactly("tactics");
    assertThat(later.files())
        .containsEntry("notes.csv", "mine")
        .containsEntry("speeds.csv", "edited")
        .containsKey("tactics.csv")
        .doesNotContainKey("years.csv");
  }

  @ParameterizedTest
  @CsvSource({"index.html", "report.json", "tactics.csv", ".escaque-report"})
  void aFileThatNoReportWroteStopsIt(String name) throws IOException {
    Path mine = Files.writeString(folder.resolve(name), "mine");
    Run run = Run.escaque("report", "--db", database, "--only", "tactics", "--out", folder);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(name + " was not written by a report").hasLineCount(1);
    assertThat(mine).hasContent("mine");
    assertThat(folder.toFile().list()).containsExactly(name);
  }

  @Test
  void aLinkIsNeverWrittenThrough() throws IOException {
    Path out =
        Written.report(folder.resolve("out"), "--db", database, "--only", "tactics").folder();
    Path kept = Files.move(out.resolve("tactics.csv"), folder.resolve("kept.csv"));
    Files.createSymbolicLink(out.resolve("tactics.csv"), kept);
    assertThat(Run.escaque("report", "--db", database, "--out", out).status()).isEqualTo(2);
    assertThat(out.resolve("tactics.csv")).isSymbolicLink();
  }

  @Test
  void mistakesGetOneSentence() {
    assertThat(Run.escaque("report").err()).contains("either PGN files or --db").hasLineCount(1);
    assertThat(Run.escaque("report", "--db", database, "--only", "mate").err())
        .contains("'mate' is not one of overview");
    assertThat(Run.escaque("report", "--db", database, "--out", Written.CLUB).err())
        .contains("is not a folder");
    assertThat(Run.escaque("report", "--db", database, "--out", database + "/games/new").err())
        .contains("inside the database");
  }

  private static List<Path> temporaryDatabases() throws IOException {
    try (Stream<Path> files = Files.list(TemporaryFolder.path())) {
      String ours = "escaque-report-" + ProcessHandle.current().pid() + "-";
      return files.filter(file -> file.getFileName().toString().startsWith(ours)).toList();
    }
  }
}
