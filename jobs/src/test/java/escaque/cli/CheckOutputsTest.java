package escaque.cli;

import static escaque.cli.Run.escaque;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where the games and the messages of {@code check} go. */
class CheckOutputsTest {
  private static final String GOOD = "[White \"Ana\"]\n\n1. e4 e5 *\n\n";
  private static final String BAD = "[White \"Eva\"]\n\n1. e4 e5 2. Ke3 *\n\n";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"-", "/dev/stdout"})
  void standardOutputCarriesTheGamesAlone(String name) throws IOException {
    Path file = Files.writeString(folder.resolve("a.pgn"), GOOD + BAD);
    Path clean = folder.resolve("clean.pgn");
    escaque("check", file, "--clean", clean);

    Run run = escaque("check", file, "--clean", name);
    assertThat(run.out()).contains("Ana").isEqualTo(Files.readString(clean));
    assertThat(run.err()).contains("`Ke3`", "2 games: 1 valid", "wrote 1 game to standard output");
    assertThat(escaque("check", file, "--rejects", name).out()).isEqualTo(BAD);
    assertThat(escaque("check", file, "--rejects", name, "--clean", "-").err())
        .contains("the same file");
  }

  @Test
  void theFilesAreWrittenThoughThePipeCloses() throws Exception {
    Path file = Files.writeString(folder.resolve("a.pgn"), (GOOD + BAD).repeat(2000));
    Path clean = folder.resolve("clean.pgn");
    Path rejects = folder.resolve("rejects.pgn");
    Process check =
        Jvm.of("-Xmx200m", Main.class, "check", file, "--clean", clean, "--rejects", rejects)
            .start();
    check.getInputStream().close();

    assertThat(check.waitFor()).isEqualTo(1);
    assertThat(rejects).hasContent(BAD.repeat(2000));
    assertThat(escaque("check", clean).out()).contains("2,000 games: 2,000 valid");
  }

  @Test
  void theSummaryCountsTheDatesThatCouldBeTwo() throws IOException {
    Path file = Files.writeString(folder.resolve("a.pgn"), "[Date \"04/10/2025\"]\n\n1. Nf3 *\n");
    assertThat(escaque("check", file).err()).startsWith("1 date could be day first");
    assertThat(escaque("check", file, "--date-order", "dmy").err()).isEmpty();
  }

  @Test
  void aFolderEndsWithWhatWasNotRead() throws IOException {
    Files.writeString(folder.resolve("a.pgn"), GOOD);
    Files.writeString(folder.resolve("b.cbv"), "x");
    assertThat(escaque("check", folder))
        .matches(run -> run.status() == 0 && run.err().contains("b.cbv (a ChessBase database"));

    Files.createSymbolicLink(folder.resolve("0.pgn"), folder.resolve("gone"));
    Run run = escaque("check", folder);
    assertThat(run.out()).contains("1 game: 1 valid");
    assertThat(run.err()).endsWith("0.pgn: no such file or folder\n");
    assertThat(run.status()).isEqualTo(2);
  }
}
