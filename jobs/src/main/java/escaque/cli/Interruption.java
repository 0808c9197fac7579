package escaque.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.Console;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.function.IntSupplier;

/**
 * Answers Ctrl-C, or a plain {@code kill}, with one sentence. The work goes on for a moment while
 * Spark and the temporary files are taken from under it, and what fails then is not worth saying.
 */
final class Interruption {
  private static final Thread NEVER_ADDED = new Thread();

  private static volatile boolean isWorking;

  private Interruption() {}

  /** Does the work and ends the process with its exit status. */
  static void exitAfter(Console console, IntSupplier work) {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> announce(console)));
    isWorking = true;
    int status;
    try {
      status = work.getAsInt();
    } finally {
      isWorking = hasBegun();
    }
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
      console.err().println((console.isTerminal() ? "\n" : "") + "escaque: interrupted");
    }
  }
}
