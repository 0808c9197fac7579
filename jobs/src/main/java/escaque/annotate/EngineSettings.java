package escaque.annotate;

import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.File;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/**
 * Which engine to run, and how far.
 *
 * @param program a path, or a name to look for on each machine
 * @param nodes the limit of each search
 * @param timeout how long an answer may take before the engine counts as hung
 */
public record EngineSettings(String program, long nodes, Duration timeout) implements Serializable {
  public static final String USUAL_PROGRAM = "stockfish";
  public static final long USUAL_NODES = 100_000;

  /** A hundred times slower than Stockfish on an old laptop. */
  private static final long SLOWEST_NODES_PER_SECOND = 5_000;

  /** Debian's folder for games is not on root's PATH, nor on a service's. */
  private static final String DEBIAN_GAMES = "/usr/games";

  public static Duration usualTimeout(long nodes) {
    return Duration.ofMinutes(1).plusSeconds(nodes / SLOWEST_NODES_PER_SECOND);
  }

  /** The program on this machine, or a {@link UserError} that says how to get one. */
  Path locate() {
    if (program.contains("/")) {
      if (!isProgram(Path.of(program))) {
        throw new UserError(
            Phrase.of(
                "cannot run the engine {0}: it is not a program",
                "no se puede ejecutar el motor {0}: no es un programa", program));
      }
      return Path.of(program);
    }
    String folders = System.getenv().getOrDefault("PATH", "") + File.pathSeparator + DEBIAN_GAMES;
    return Stream.of(folders.split(File.pathSeparator, -1))
        .filter(folder -> !folder.isEmpty())
        .map(folder -> Path.of(folder, program))
        .filter(EngineSettings::isProgram)
        .findFirst()
        .orElseThrow(
            () ->
                new UserError(
                    Phrase.of(
                        "cannot find {0} on the PATH; install Stockfish with `sudo apt install stockfish` or"
                            + " `brew install stockfish`, or give an engine's path with --engine",
                        "no se encuentra {0} en el PATH; instale Stockfish con `sudo apt install stockfish`"
                            + " o `brew install stockfish`, o indique la ruta de un motor con --engine",
                        program)));
  }

  private static boolean isProgram(Path path) {
    return Files.isRegularFile(path) && Files.isExecutable(path);
  }
}
