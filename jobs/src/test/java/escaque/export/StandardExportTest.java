package escaque.export;

import static escaque.select.Scores.export;
import static escaque.select.Scores.game;
import static escaque.select.Scores.imported;
import static escaque.select.Scores.succeeds;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import escaque.cli.Run;
import escaque.testing.TestFiles;
import escaque.testing.TestGames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StandardExportTest {
  private static final Path PGN_EXTRACT = Path.of("/usr/games/pgn-extract");
  private static final Path SCID = Path.of("/usr/games/tkscid");

  @TempDir Path folder;

  @Test
  void givesEachPersonOneNameAndEachGameAnOpening() throws IOException {
    Path database =
        imported(
            folder,
            game("White=So,W; Black Elo=2700; Date=24.03.2019", "1. e4 c5")
                + game("White=So, Wesley; ECO=A00; Opening=Mine", "1. d4 f5"));

    assertThat(export(database, "--standard").out())
        .isEqualTo(
            """
            [Event "?"]
            [Site "?"]
            [Date "2019.03.24"]
            [Round "?"]
            [White "So, Wesley"]
            [Black "?"]
            [Result "*"]
            [BlackElo "2700"]
            [ECO "B20"]
            [Opening "Sicilian Defense"]

            1. e4 c5 *

            [Event "?"]
            [Site "?"]
            [Date "????.??.??"]
            [Round "?"]
            [White "So, Wesley"]
            [Black "?"]
            [Result "*"]
            [ECO "A00"]
            [Opening "Mine"]

            1. d4 f5 *

            """);
  }

  @Test
  void aDateThatOnlyItsLanguageSettledSurvivesAnExport() throws IOException {
    Path database = imported(folder, game("Date=04/10/2025", "1. e4 e5 2. Cf3 Cc6 3. Ab5"));

    assertThat(export(database).out()).startsWith("[Date \"2025.10.04\"]");
  }

  /** The corpus's odd files; its large ones are plain. */
  @Test
  @Tag("slow")
  void pgnExtractAndScidReadItWithNoComplaint() throws Exception {
    assumeTrue(Files.exists(PGN_EXTRACT) && Files.exists(SCID), "needs pgn-extract and Scid");
    Path database = folder.resolve("db");
    for (String part : List.of("annotated", "chesscom", "localized", "suites", "variants")) {
      Run.escaque("import", TestFiles.shared("corpus/" + part), "--db", database);
    }
    Path out = folder.resolve("out.pgn");
    succeeds("export", "--db", database, "--standard", "--out", out);
    long games = TestGames.forEach(out, game -> {}).games();
    Path script =
        Files.writeString(
            folder.resolve("import.tcl"),
            "puts [join [sc_base import [sc_info clipbase] out.pgn]]; exit");

    assertThat(games).isGreaterThan(5_000);
    assertThat(printedBy(PGN_EXTRACT, "--quiet", "-w1000000", "-o", "again.pgn", out)).isEmpty();
    assertThat(TestGames.forEach(folder.resolve("again.pgn"), game -> {}).games()).isEqualTo(games);
    assertThat(printedBy(SCID, script)).isEqualTo(String.valueOf(games));
  }

  private String printedBy(Object... command) throws IOException {
    Process process =
        new ProcessBuilder(Stream.of(command).map(String::valueOf).toList())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    return new String(process.getInputStream().readAllBytes(), UTF_8).strip();
  }
}
