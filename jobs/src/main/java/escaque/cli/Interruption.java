package escaque.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.Console;
import escaque.text.Phrase;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * Answers Ctrl-C, or a plain {@code kill}, with one sentence. The work goes on for a moment while
 * Spark stops and the temporary files are deleted, so the failures that follow are not printed.
 */
final class Interruption {
  private static final Thread NEVER_ADDED = new Thread();

  private static volatile boolean isWorking;

  private Interruption() {}

  /** From now until {@link #stopWatching}, the end of the process is an interruption. */
  static void watch(Console console) {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> announce(console)));
    isWorking = true;
  }

  static void stopWatching() {
    isWorking = hasBegun();
  }

  /** Ends the process, unless a signal is ending it with a status of its own. */
  static void exit(int status) {
    if (!hasBegun()) {
      System.exit(status);
    }
  }

  /** Whether the process is ending. Only then does Java refuse to change its shutdown hooks. */
  static boolean hasBegun() {
    try {
      Runtime.getRuntime().removeShutdownHook(NEVER_ADDED);
      return false;
    } catch (IllegalStateException e) {
      return true;
    }
  }

  private static void announce(Console console) {
    if (isWorking) {
      System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
      // A terminal's line holds the progress bar and the echoed ^C.
      console
          .err()
          .println(
              (console.isTerminal() ? "\n" : "")
                  + new Phrase("escaque: interrupted", "escaque: interrumpido")
                      .in(console.language()));
    }
  }
}
