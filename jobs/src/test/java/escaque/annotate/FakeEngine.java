package escaque.annotate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/**
 * A script that speaks UCI. It always wants to move its a-pawn, and finds every position level but
 * those with the white queen on h5, which Black wins. It notes each command, and its process's id.
 */
record FakeEngine(Path program) {
  /** The position after 1. d4, as a pattern of the shell. */
  static final String AFTER_D4 = "*pppppppp/8/8/3P4*";

  /**
   * Runs the fault, a shell command, in place of its answer to the positions that fit a pattern.
   */
  static FakeEngine in(Path folder, String pattern, String fault) throws IOException {
    Path program =
        Files.writeString(
            folder.resolve("engine"),
            """
            #!/bin/sh
            echo $$ >>"$0.pids"
            while read -r line; do
              echo "$line" >>"$0.log"
              case $line in
                uci) printf 'id name Fake 1\\nuciok\\n' ;;
                isready) echo readyok ;;
                position*) fen=$line ;;
                go*)
                  case $fen in
                    PATTERN) FAULT ;;
                  esac
                  case $fen in
                    *Q/*/*/*/*' b '*) printf 'info score cp 400 pv a7a6\\nbestmove a7a6\\n' ;;
                    *' b '*) printf 'info score cp 0 pv a7a6 zz\\nbestmove a7a6\\n' ;;
                    *) printf 'info score cp 0 pv a2a3 a7a6\\nbestmove a2a3\\n' ;;
                  esac ;;
              esac
            done
            """
                .replace("PATTERN", pattern)
                .replace("FAULT", fault));
    Files.setPosixFilePermissions(program, PosixFilePermissions.fromString("rwx------"));
    return new FakeEngine(program);
  }

  static FakeEngine in(Path folder) throws IOException {
    return in(folder, "never", ":");
  }

  List<String> commands() throws IOException {
    return Files.readAllLines(Path.of(program + ".log"));
  }

  List<String> positions() throws IOException {
    return commands().stream().filter(line -> line.startsWith("position")).toList();
  }

  /** A killed process that nobody has yet waited for has no command. */
  boolean isRunning() throws IOException {
    return Files.readAllLines(Path.of(program + ".pids")).stream()
        .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
        .anyMatch(process -> process.info().command().isPresent());
  }
}
