package escaque.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.CodingErrorAction;
import org.apache.commons.io.output.WriterOutputStream;

/**
 * Makes text inert on its way to a terminal. PGN has no escapes, so a file or pipe gets it whole.
 */
final class TerminalText extends Writer {
  private final OutputStream terminal;

  private TerminalText(OutputStream terminal) {
    this.terminal = terminal;
  }

  /** Standard output, which the launcher says is a terminal or not. */
  static OutputStream standardOutput(Console console) {
    return Boolean.getBoolean("escaque.terminal.out") ? inertStream(console.out()) : console.out();
  }

  private static OutputStream inertStream(OutputStream terminal) {
    return WriterOutputStream.builder()
        .setWriter(new TerminalText(terminal))
        .setCharsetDecoder(UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE))
        .setWriteImmediately(true)
        .getUnchecked();
  }

  @Override
  public void write(char[] text, int from, int length) throws IOException {
    terminal.write(Console.inertLines(new String(text, from, length)).getBytes(UTF_8));
  }

  @Override
  public void flush() throws IOException {
    terminal.flush();
  }

  @Override
  public void close() throws IOException {
    flush();
  }
}
