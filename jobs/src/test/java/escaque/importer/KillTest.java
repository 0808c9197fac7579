package escaque.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Jvm;
import escaque.store.Duck;
import escaque.store.table.Database;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A process imports round after round, each a new file and a grown one, until it is killed. */
@Tag("slow")
class KillTest {
  private static final int KILLS_OF_EACH = Integer.getInteger("escaque.kills", 50) / 2;
  private static final int GAMES = 20;

  @TempDir Path folder;

  public static void main(String[] args) throws IOException {
    Path home = Path.of(args[0]);
    for (int round = Integer.parseInt(args[1]); ; round++) {
      Scores.importWith(
          new ImportSizes(20_000, 30_000, 1),
          home.resolve("db"),
          Scores.write(home, round + ".pgn", "Round " + round, GAMES),
          Scores.write(home, "growing.pgn", "Season", GAMES * round));
      System.out.println(round);
    }
  }

  @Test
  void fiftyKillsLoseAndDoubleNothing() {
    CompletableFuture<Void> other = CompletableFuture.runAsync(() -> killRepeatedly(1));
    killRepeatedly(2);
    other.join();
  }

  private void killRepeatedly(int seed) {
    Random random = new Random(seed);
    Path home = folder.resolve("home" + seed);
    int done = 0;
    int interrupted = 0;
    try {
      Files.createDirectory(home);
      for (int kill = 0; kill < KILLS_OF_EACH; kill++) {
        done = runAndKill(home, done + 1, random.nextInt(700));
        assertWhole(home.resolve("db"), done);
        interrupted += Files.exists(home.resolve("db/escaque.staging")) ? 1 : 0;
      }
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
    assertThat(interrupted).as("kills within an import").isGreaterThan(KILLS_OF_EACH / 2);
  }

  /** Lets the round that the last kill broke off finish first, and returns the last one done. */
  private int runAndKill(Path home, int round, int millis)
      throws IOException, InterruptedException {
    Process child = Jvm.of("-Djava.io.tmpdir=" + home, KillTest.class, home, round).start();
    try (BufferedReader out = child.inputReader(UTF_8)) {
      assertThat(out.readLine()).isEqualTo(String.valueOf(round));
      Thread.sleep(millis);
      child.toHandle().destroyForcibly();
      child.waitFor();
      return out.lines().mapToInt(Integer::parseInt).max().orElse(round);
    } finally {
      child.destroyForcibly();
    }
  }

  /** Every finished round is there; of the next, each file is whole or absent. */
  private static void assertWhole(Path db, int done) {
    List<String> seen = Duck.counts(db);
    assertThat(Database.open(db.toString()).sources())
        .map(source -> Path.of(source.name()).getFileName() + "|" + source.games())
        .isEqualTo(seen);
    assertThat(Duck.query(db, "SELECT count(*) - count(DISTINCT (event, round)) FROM games"))
        .containsExactly("0");
    List<String> rest = new ArrayList<>(seen);
    for (int round = 1; round <= done; round++) {
      assertThat(rest.remove(round + ".pgn|" + GAMES)).as("round %d in %s", round, seen).isTrue();
    }
    rest.remove(done + 1 + ".pgn|" + GAMES);
    assertThat(rest)
        .singleElement()
        .isIn("growing.pgn|" + GAMES * done, "growing.pgn|" + GAMES * (done + 1));
  }
}
