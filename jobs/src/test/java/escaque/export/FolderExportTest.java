package escaque.export;

import static escaque.select.Scores.export;
import static escaque.select.Scores.game;
import static escaque.select.Scores.succeeds;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import escaque.console.Console;
import escaque.console.Progress;
import escaque.export.format.Style;
import escaque.output.Staging;
import escaque.people.People;
import escaque.rules.Notation;
import escaque.run.Runner;
import escaque.run.ThreadRunner;
import escaque.select.Filters;
import escaque.select.Selection;
import escaque.store.table.Database;
import escaque.testing.TestGames;
import escaque.text.Phrase;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Outputs of many files, and files whose parts tasks write. */
class FolderExportTest {
  @TempDir static Path home;
  @TempDir Path folder;

  private final Path database = home.resolve("db");

  @BeforeAll
  static void importGames() throws IOException {
    String first =
        game("White=García, Ana; Black=../../etc; Event=Open; Date=2024.01.02", "e4 e5 Nf3 Nc6 Bb5")
            + game("White=CON; Black=Ana García; Event=OPEN", "d4")
            + "[Event \"Open\"]\n\n1. e4 e5\n\n";
    String second = "1. c4 *\n\n" + game("White=García, Ana; Event=Open; Date=1999.??.??", "g3");
    for (String pgn : List.of(first, second)) {
      Path file = Files.writeString(home.resolve(pgn.length() + ".pgn"), pgn);
      succeeds("import", file, "--db", home.resolve("db"));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "event, OPEN.pgn Open~2.pgn unknown.pgn",
    "player, CON_.pgn García_Ana.pgn etc.pgn unknown.pgn",
    "year, 1999.pgn 2024.pgn unknown.pgn"
  })
  void splitsIntoFilesWithSafeNames(String by, String names) {
    succeeds("export", "--db", database, "--split-by", by, "--out", folder.resolve("new"));

    assertThat(folder.toFile().list()).containsExactly("new");
    assertThat(folder.resolve("new").toFile().list()).containsExactlyInAnyOrder(names.split(" "));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--keep-duplicates", "--master=local[2]"})
  void eachFileHoldsItsGamesInOrder(String option) {
    Run run = export(database, "--split-by", "player", "--out", folder, option);

    assertThat(run.err()).isEqualTo("Exported 5 games.\n");
    assertThat(folder.resolve("García_Ana.pgn"))
        .hasContent(export(database, "--player", "García, Ana").out());
  }

  @Test
  void aFolderOfPartsIsNamedForTheirFormat() throws IOException {
    Path out = folder.resolve("games.csv.gz");
    succeeds("export", "--db", database, "--out", out + "/");

    assertThat(out.toFile().list()).containsExactly("part-00000.csv.gz");
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(out.resolve("part-00000.csv.gz")))) {
      assertThat(in).hasContent(export(database, "--format", "csv").out());
    }
  }

  @Test
  void aFolderThatHoldsAnythingIsLeftAlone() throws IOException {
    Path own = Files.writeString(folder.resolve("unknown.pgn"), "mine");

    assertThat(export(database, "--split-by", "eco", "--out", folder).err())
        .isEqualTo(
            "escaque: cannot write " + folder + ": the folder is not empty; name a new one\n");
    assertThat(export(database, "--out", database + "/new/").err()).contains("inside the database");
    assertThat(own).hasContent("mine");
  }

  /** With a task for each source, the game with no tags starts the second part. */
  @ParameterizedTest
  @ValueSource(strings = {"all.pgn", "all.pgn.zst", "all.zip"})
  void joinedPartsAreTheSameAsAStream(String name) throws IOException {
    Database opened = Database.open(database.toString());
    Style style =
        new Style(
            Style.Format.PGN,
            Notation.ENGLISH,
            Style.Kinds.ALL,
            Style.Plies.LAST,
            false,
            List.of());
    List<ExportTask> tasks =
        ExportTask.blank(opened, Selection.of(opened, Filters.NONE), style, () -> People.NONE)
            .plan(1);
    Runner runner = new ThreadRunner(2);
    Console silent = new Console(OutputStream.nullOutputStream(), System.err, false);
    Export.Job job =
        new Export.Job(
            tasks, style, runner, runner.meter(Progress.ofGames(silent, Phrase.same(""), 0)));
    Path out = folder.resolve(name);
    try (Staging staging = Staging.forFile(out.toString())) {
      PartedExport.toFile(job, new FilePacking(name, style.format()), staging.reachedBy(runner));
    }

    StringBuilder text = new StringBuilder();
    TestGames.forEach(out, game -> text.append(game.originalText(0, game.length())));
    assertThat(tasks).hasSizeGreaterThan(1);
    assertThat(text.toString())
        .contains(GameSeparator.TAG + "1. c4")
        .isEqualTo(export(database).out());
    assertThat(folder.toFile().list()).containsExactly(name);
  }
}
