package escaque.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Jvm;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills a process in the middle of imports, replacements, removals and upgrades. */
@Tag("slow")
public class KillTest {
  /** Starts {@link Changes} from a step. */
  public interface Starter {
    Process start(int step) throws IOException;
  }

  @Test
  void nothingIsLostOrDoubled(@TempDir Path home) throws Exception {
    killRepeatedly(
        24,
        step ->
            Jvm.of("-Djava.io.tmpdir=" + home, Changes.class, home, home.resolve("db"), step)
                .start());
  }

  /** Each process first checks what the last one left, and is killed in the next kind of step. */
  public static void killRepeatedly(int kills, Starter starter) throws Exception {
    Random random = new Random(1);
    int step = 0;
    for (int kill = 0; kill <= kills; kill++) {
      Process child = starter.start(step);
      try (BufferedReader out = child.inputReader(UTF_8)) {
        int first = step;
        long[] started = new long[2];
        do {
          step = nextStep(out);
          started[0] = started[1];
          started[1] = System.nanoTime();
        } while (step < first + 2
            || step % Changes.STEPS_IN_ROUND != kill % Changes.STEPS_IN_ROUND);
        // One step takes about as long as another.
        TimeUnit.NANOSECONDS.sleep(random.nextLong(started[1] - started[0]));
        child.toHandle().destroyForcibly();
        child.waitFor();
        step = out.lines().filter(KillTest::isStep).mapToInt(Integer::parseInt).max().orElse(step);
      } finally {
        child.destroyForcibly();
      }
    }
  }

  /** Passes over the libraries' log. A process whose checks fail ends, and the log says why. */
  private static int nextStep(BufferedReader out) throws IOException {
    StringBuilder log = new StringBuilder();
    String line = out.readLine();
    for (; line != null && !isStep(line); line = out.readLine()) {
      log.append(line).append('\n');
    }
    assertThat(line).as("%s", log).isNotNull();
    return Integer.parseInt(line);
  }

  private static boolean isStep(String line) {
    return line.matches("\\d+");
  }
}
