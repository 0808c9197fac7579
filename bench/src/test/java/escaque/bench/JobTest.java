package escaque.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobTest {
  @TempDir Path folder;

  @Test
  void theMedianIgnoresAnOutlier() {
    assertThat(Job.median(List.of(9.0, 1.0, 2.0))).isEqualTo(2.0);
    assertThat(Job.median(List.of(9.0, 1.0, 2.0, 3.0))).isEqualTo(2.5);
  }

  @Test
  void aFileNameStaysOneWordAndAFailedCommandIsNotTimed() throws IOException, InterruptedException {
    String name = "it's $(a) b.pgn";
    Job.execute(folder, "sh", "-c", "touch " + Job.quote(name));
    assertThat(folder.resolve(name)).exists();
    assertThatThrownBy(() -> Job.execute(folder, "sh", "-c", "exit 1"))
        .hasMessageContaining("exited with 1");
    Job.execute(folder, "sh", "-c", Job.validating("(exit 1)"));
    assertThatThrownBy(() -> Job.execute(folder, "sh", "-c", Job.validating("(exit 2)")))
        .isInstanceOf(IOException.class);
  }

  @Test
  void theLiveHeapIsTheMostThatAFullCollectionLeft() {
    String log =
        """
        [0.4s][info][gc] GC(0) Pause Young (System.gc()) 190M->90M(300M) 9.0ms
        [0.5s][info][gc] GC(1) Pause Full (Diagnostic Command) 90M->41M(300M) 20.1ms
        [0.9s][info][gc] GC(2) Pause Full (Diagnostic Command) 99M->7M(300M) 20.1ms
        """;
    assertThat(MemoryRows.liveMegabytes(log)).isEqualTo(41);
  }

  @Test
  void partsOfAWorkloadAreWholeGames() throws IOException {
    Path file = Files.writeString(folder.resolve("all.pgn"), "1. e4 *\n\n1. d4 *\n\n1. c4 *\n");
    Workload workload = new Workload(file, folder);
    assertThat(Files.readString(workload.part(1, 3))).isEqualTo("1. d4 *\n\n1. c4 *\n");
    assertThat(workload.first(10)).hasSameBinaryContentAs(file);
  }
}
