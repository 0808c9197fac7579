package escaque.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.Console;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;

/** A command line that has been run in this process, with all that it printed. */
public record Run(int status, String out, String err) {
  /** Arguments are turned into strings, so paths can be passed as they are. */
  public static Run escaque(Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(
            new Console(out, new PrintStream(err, true, UTF_8), false),
            Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
