package escaque.console;

import static escaque.select.Scores.export;
import static escaque.select.Scores.imported;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import escaque.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class OutputGuardTest {
  @TempDir static Path home;
  @TempDir Path folder;

  private final Path database = home.resolve("db");
  private final Path games = home.resolve("games.pgn");

  @BeforeAll
  static void importGames() throws IOException {
    imported(home, "[White \"Ana\"]\n\n1. e4 *\n");
  }

  @Test
  void noCommandWritesInsideAnyDatabase() throws IOException {
    Path other = imported(folder, "1. d4 *");
    Path stored =
        filesIn(other).stream().filter(f -> f.toString().endsWith("parquet")).toList().get(0);
    Path disk = Files.createDirectory(folder.resolve("disk"));
    Files.createSymbolicLink(other.resolve("elsewhere"), disk);
    Path link = Files.createSymbolicLink(folder.resolve("link"), other.resolve("games"));
    List<Path> before = filesIn(other);
    byte[] bytes = Files.readAllBytes(stored);

    for (Path out :
        List.of(
            stored,
            other.resolve("new/deeper"),
            other.resolve("elsewhere/new"),
            link.resolve("../new"),
            Files.createSymbolicLink(folder.resolve("dangling"), other.resolve("new")))) {
      for (Run run :
          List.of(
              export(database, "--out", out),
              Run.escaque("check", games, "--clean", out),
              Run.escaque("check", games, "--rejects", out))) {
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err())
            .startsWith("escaque: cannot write " + out + ": it is inside the database ");
      }
    }
    assertThat(Run.escaque("report", games, "--out", other.resolve("report")).err())
        .contains("inside the database");
    assertThat(Run.escaque("import", games, "--db", other.resolve("games/new")).err())
        .contains("inside the database");
    assertThat(filesIn(other)).isEqualTo(before);
    assertThat(stored).hasBinaryContent(bytes);
    assertThat(disk).isEmptyDirectory();
  }

  @Test
  void anOutputCannotMakeItsFolderADatabase() {
    assertThat(export(database, "--out", folder.resolve("escaque.json")).err())
        .contains("that name is kept for databases");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void anInputIsKnownUnderAnyName() throws IOException {
    Path input = Files.writeString(folder.resolve("in.pgn"), "1.e4 *");

    for (Path out :
        List.of(
            Files.createSymbolicLink(folder.resolve("soft"), input),
            Files.createLink(folder.resolve("hard"), input))) {
      assertThat(Run.escaque("check", input, "--clean", out).err()).contains("one of the inputs");
    }
    assertThat(input).hasContent("1.e4 *");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-", "/dev/stdout", "/dev/fd/1"})
  void standardOutputHasSeveralNames(String name) {
    assertThat(export(database, "--out", name)).isEqualTo(export(database));
  }

  @Test
  void aFullDiskIsNamed() {
    assumeTrue(Files.exists(Path.of("/dev/full")), "needs a device that is always full");

    assertThat(export(database, "--out", "/dev/full"))
        .isEqualTo(new Run(2, "", "escaque: cannot write /dev/full: no space left on device\n"));
  }

  private static List<Path> filesIn(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.sorted().toList();
    }
  }
}
