package escaque.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import escaque.cli.Jvm;
import escaque.cli.Main;
import escaque.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.SparkContext;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EngineTest {
  /** How Linux lists 127.0.0.1. */
  private static final String LOOPBACK = "0100007F:";

  @Test
  void listensOnLoopbackOnlyAndHasNoWebPage() throws IOException {
    Path sockets = Path.of("/proc/self/net/tcp");
    assumeTrue(Files.exists(sockets), "needs Linux's list of sockets");
    SparkContext spark = Engine.context().sc();
    Path newer = sockets.resolveSibling("tcp6");
    String all = Files.readString(sockets) + (Files.exists(newer) ? Files.readString(newer) : "");
    for (int port :
        List.of(
            spark.conf().getInt("spark.driver.port", 0),
            spark.env().blockManager().blockManagerId().port())) {
      assertThat(all).containsPattern(LOOPBACK + "%04X 0+:0000 0A".formatted(port));
    }
    assertThat(spark.uiWebUrl().isEmpty()).isTrue();
  }

  @Test
  @Tag("slow")
  void needsNoHostNameAndLeavesNoLogOrLitter(@TempDir Path work, @TempDir Path elsewhere)
      throws IOException, InterruptedException {
    Path noHosts = Files.createFile(elsewhere.resolve("hosts"));
    Path games = TestFiles.conformanceCase("clean.pgn");
    Path db = elsewhere.resolve("db");
    assertThat(run(work, noHosts, "import", games, "--db", db))
        .matches("Imported \\d games from 1 file: \\d valid.\n");
    assertThat(run(work, noHosts, "sql", "--db", db, "SELECT min(game) n FROM games"))
        .isEqualTo("n\n-\n1\n");
    assertThat(work).isEmptyDirectory();
  }

  private static String run(Path work, Path hosts, Object... arguments)
      throws IOException, InterruptedException {
    Process process =
        Jvm.of("-Djdk.net.hosts.file=" + hosts, Main.class, arguments)
            .directory(work.toFile())
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
