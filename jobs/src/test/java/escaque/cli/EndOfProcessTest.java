package escaque.cli;

import static escaque.select.Scores.imported;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a real process says and leaves when it is stopped, or cannot go on. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class EndOfProcessTest {
  @TempDir Path folder;
  @TempDir Path temporary;
  @TempDir Path outputs;

  private final List<Process> started = new ArrayList<>();

  @AfterEach
  void stop() {
    started.forEach(Process::destroyForcibly);
  }

  @Test
  void theNextRunClearsWhatADeadRunLeftAndSparesALiveOnes() throws Exception {
    Process live = start("check", "-", "--clean", outputs.resolve("live.pgn"));
    await(() -> outputs.toFile().list().length == 1);
    Process killed = start("check", "-", "--clean", outputs.resolve("killed.pgn"));
    await(() -> outputs.toFile().list().length == 2);
    killed.destroyForcibly().waitFor();
    assertThat(temporary.toFile().list()).hasSize(2);

    finish(start("check", "-", "--clean", outputs.resolve("next.pgn")));
    assertThat(outputs.toFile().list()).hasSize(2).contains("next.pgn");
    assertThat(temporary.toFile().list()).hasSize(1);

    finish(live);
    assertThat(outputs.toFile().list()).containsExactlyInAnyOrder("live.pgn", "next.pgn");
    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  @Tag("slow")
  void sparksFoldersAndAReportsDatabaseAreClearedToo() throws Exception {
    Process killed = start("report", "-", "--master", "local[1]", "--out", outputs);
    await(() -> hasTemporary("escaque-report-"));
    killed.destroyForcibly().waitFor();

    finish(start("check", "-"));
    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  @Tag("slow")
  void anInterruptedJobSaysSoOnceAndLeavesNothing() throws Exception {
    Path database = imported(folder, "1. e4 *");
    Process query = start("sql", "--db", database, "SELECT sum(id % 7) FROM range(1e15)");
    await(() -> hasTemporary("blockmgr-"));
    query.toHandle().destroy();

    assertThat(printedBy(query)).isEqualTo("escaque: interrupted\n");
    assertThat(query.waitFor()).isEqualTo(128 + 15);
    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  void anInterruptedCheckLeavesAnOlderFile() throws Exception {
    Path clean = Files.writeString(outputs.resolve("clean.pgn"), "old");
    Process check = start("check", "-", "--clean", clean);
    await(() -> outputs.toFile().list().length == 2);
    check.toHandle().destroy();

    assertThat(printedBy(check)).isEqualTo("escaque: interrupted\n");
    assertThat(outputs.toFile().list()).containsExactly("clean.pgn");
    assertThat(clean).hasContent("old");
  }

  @Test
  void aHeapTooSmallForSparkGetsItsRemedy() throws Exception {
    Path database = imported(folder, "1. e4 *");
    Process query = Jvm.of("-Xmx300m", Main.class, "sql", "--db", database, "SELECT 1").start();

    assertThat(printedBy(query))
        .isEqualTo(
            "escaque: Spark needs a heap of 512 MB or more; give Java more, as in JAVA_OPTS=-Xmx2g\n");
  }

  @Test
  void bytecodeIsVerified() throws Exception {
    ProcessBuilder java = Jvm.of("-XX:+PrintFlagsFinal", Main.class, "--version");
    java.command().add(1, "-XX:+UnlockDiagnosticVMOptions");

    assertThat(printedBy(java.start())).containsPattern("BytecodeVerificationRemote +:?= true");
  }

  private Process start(Object... arguments) throws IOException {
    Process process = Jvm.of("-Djava.io.tmpdir=" + temporary, Main.class, arguments).start();
    started.add(process);
    return process;
  }

  private boolean hasTemporary(String prefix) {
    return Stream.of(temporary.toFile().listFiles(File::isDirectory))
        .flatMap(own -> Stream.of(own.list()))
        .anyMatch(name -> name.startsWith(prefix));
  }

  private static void finish(Process reading) throws Exception {
    try (OutputStream in = reading.getOutputStream()) {
      in.write("1. e4 *\n".getBytes(UTF_8));
    }
    assertThat(reading.waitFor()).as(printedBy(reading)).isZero();
  }

  private static String printedBy(Process process) throws IOException {
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }

  private static void await(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Thread.sleep(20);
    }
  }
}
