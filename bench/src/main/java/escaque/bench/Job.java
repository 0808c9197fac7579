package escaque.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A shell command and the figures of its runs. */
final class Job {
  /** The quoted PGN files of a command, and the packed workload. */
  private static final Pattern INPUT = Pattern.compile("'/[^']*\\.pgn'|games\\.zst");

  private final String name;
  private final String setUp;
  private final String command;
  private final String inputs;
  private final double scale;
  private final List<Double> seconds = new ArrayList<>();
  private final List<Double> megabytes = new ArrayList<>();

  /**
   * Describes a job.
   *
   * @param setUp a command that runs first and is not timed
   * @param scale what to multiply the time by, when the command reads only a part of the workload
   */
  Job(String name, String setUp, String command, double scale) {
    this.name = name;
    this.setUp = setUp;
    this.command = command;
    this.inputs =
        "/dev/null "
            + INPUT.matcher(command).results().map(MatchResult::group).collect(joining(" "));
    this.scale = scale;
  }

  static String quote(Object word) {
    return "'" + word.toString().replace("'", "'\\''") + "'";
  }

  /** A validator exits with 1 when it finds a bad game; any other job that does has failed. */
  static String validating(String command) {
    return "{ " + command + " || test $? = 1; }";
  }

  /** Runs a command in a folder, with its output in a log there. */
  static void execute(Path folder, String... command) throws IOException, InterruptedException {
    Path log = folder.resolve("output.log");
    ProcessBuilder process = new ProcessBuilder(command).directory(folder.toFile());
    int status = process.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor();
    if (status != 0) {
      throw new IOException(
          command[command.length - 1] + " exited with " + status + "; see " + log);
    }
  }

  String name() {
    return name;
  }

  /** Runs it once, and returns the whole process's wall time. */
  double run(Path folder) throws IOException, InterruptedException {
    // The inputs are read once first, as the system may have dropped them from its cache.
    execute(folder, "sh", "-c", setUp + "; sync; cat " + inputs + " >/dev/null");
    long start = System.nanoTime();
    execute(folder, "time", "-q", "-f", "%M", "-o", "memory.log", "sh", "-c", command);
    double elapsed = (System.nanoTime() - start) / 1e9;
    seconds.add(elapsed * scale);
    megabytes.add(
        Long.parseLong(Files.readString(folder.resolve("memory.log")).strip()) * 1024 / 1e6);
    return elapsed;
  }

  double seconds() {
    return median(seconds);
  }

  /** The peak resident memory. */
  double megabytes() {
    return median(megabytes);
  }

  static double median(List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
  }
}
