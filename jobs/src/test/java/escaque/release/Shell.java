package escaque.release;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import escaque.cli.Run;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs scripts as a user would: in bash, in a folder, with an environment of their own. */
final class Shell {
  private final Path folder;
  private final Map<String, String> environment = new HashMap<>(System.getenv());

  /** The home folder, and what the scripts print, go under {@code scratch}. */
  Shell(Path scratch) throws IOException {
    folder = Files.createDirectories(scratch.resolve("work"));
    environment.keySet().removeIf(name -> name.matches("(ESCAQUE|XDG|AWS)_.*|JAVA_OPTS"));
    set("HOME", Files.createDirectories(scratch.resolve("home")));
  }

  Path folder() {
    return folder;
  }

  Shell set(String variable, Object value) {
    environment.put(variable, value.toString());
    return this;
  }

  Shell onPath(Path programs) {
    return set("PATH", programs + ":" + environment.get("PATH"));
  }

  /** Skips the calling test if a program is not on the PATH. */
  void assumeHas(String program) throws Exception {
    assumeTrue(run("command -v " + program).status() == 0, "needs " + program);
  }

  Run run(String script) throws Exception {
    try (Job job = start(script)) {
      return job.finish();
    }
  }

  /** What a script prints on standard output; it must succeed. */
  String output(String script) throws Exception {
    Run run = run(script);
    assertThat(run.status()).as("%s%n%s%s", script, run.out(), run.err()).isZero();
    return run.out();
  }

  Job start(String script) throws IOException {
    Path job = Files.createTempDirectory(folder.getParent(), "job");
    // From a file, accents reach bash whatever this JVM's locale is.
    Path file = Files.writeString(job.resolve("script"), script);
    ProcessBuilder builder =
        bash(file.toString())
            .redirectOutput(job.resolve("out").toFile())
            .redirectError(job.resolve("err").toFile());
    return new Job(builder.start(), job);
  }

  /** A script whose output and errors the caller reads as they come. */
  Process startWithPipe(String script) throws IOException {
    return bash("-c", script).redirectErrorStream(true).start();
  }

  private ProcessBuilder bash(String... arguments) {
    ProcessBuilder builder =
        new ProcessBuilder("bash", "-eo", "pipefail")
            .directory(folder.toFile())
            .redirectInput(new File("/dev/null"));
    builder.command().addAll(List.of(arguments));
    builder.environment().clear();
    builder.environment().putAll(environment);
    return builder;
  }

  /** A running script. Closing it ends the script and all that it started. */
  record Job(Process process, Path files) implements AutoCloseable {
    /** Something to wait for. */
    interface Condition {
      boolean holds() throws Exception;
    }

    String out() throws IOException {
      return Files.readString(files.resolve("out"));
    }

    String err() throws IOException {
      return Files.readString(files.resolve("err"));
    }

    /** Waits for something that must happen while the script runs. */
    void await(String what, Condition condition) throws Exception {
      long deadline = System.nanoTime() + MINUTES.toNanos(5);
      while (!condition.holds()) {
        if (!process.isAlive() || System.nanoTime() > deadline) {
          throw new AssertionError("gave up waiting for " + what + '\n' + err());
        }
        Thread.sleep(20);
      }
    }

    Run finish() throws Exception {
      assertThat(process.waitFor(10, MINUTES)).as("the script ends").isTrue();
      return new Run(process.exitValue(), out(), err());
    }

    @Override
    public void close() {
      var descendants = process.descendants().toList();
      process.destroyForcibly().onExit().join();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
  }
}
