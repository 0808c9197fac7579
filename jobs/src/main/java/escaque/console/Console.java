package escaque.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.text.Language;
import escaque.text.Phrase;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * A command's standard output and standard error, always in UTF-8.
 *
 * @param out results; it is not buffered, and a closed pipe throws
 * @param err progress, summaries of work and errors
 * @param isTerminal whether a person is watching {@code err}
 * @param language the one in which phrases are printed
 */
public record Console(OutputStream out, PrintStream err, boolean isTerminal, Language language) {
  public Console(OutputStream out, PrintStream err, boolean isTerminal) {
    this(out, err, isTerminal, Language.EN);
  }

  /** Java cannot ask whether standard error is a terminal, so the launcher says. */
  public static Console system() {
    return new Console(
        new FileOutputStream(FileDescriptor.out),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        Boolean.getBoolean("escaque.terminal"));
  }

  public Console speaking(Language spoken) {
    return new Console(out, err, isTerminal, spoken);
  }

  /** Prints results. */
  public void print(String text) throws IOException {
    out.write(text.getBytes(UTF_8));
  }

  /** Prints a line about the work, which may hold users' text. */
  public void note(String line) {
    err.println(inert(line));
  }

  public void note(Phrase line) {
    note(line.in(language));
  }

  /** Users' text with its control characters replaced, so that it cannot drive a terminal. */
  public static String inert(String text) {
    return inertLines(text).replace('\t', ' ').replace('\n', ' ').replace('\r', ' ');
  }

  /** Like {@link #inert}, but tabs and the ends of lines stay. */
  public static String inertLines(String text) {
    char[] safe = null;
    for (int index = 0; index < text.length(); index++) {
      char character = text.charAt(index);
      if (drivesTerminal(character)
          && character != '\t'
          && character != '\n'
          && !text.startsWith("\r\n", index)) {
        safe = safe == null ? text.toCharArray() : safe;
        safe[index] = Character.isWhitespace(character) ? ' ' : '\ufffd';
      }
    }
    return safe == null ? text : new String(safe);
  }

  /** Whether a failure only means that the reader has all that it wants, as with {@code | head}. */
  public static boolean isClosedPipe(Throwable failure) {
    Throwable cause = failure.getCause();
    return cause != null
        ? isClosedPipe(cause)
        : failure instanceof IOException && "Broken pipe".equals(failure.getMessage());
  }

  /** The controls, the separators of lines, and what changes the direction of text. */
  static boolean drivesTerminal(int character) {
    if (character >= ' ' && character <= '~') {
      return false;
    }
    return Character.isISOControl(character)
        || character == 0x061c
        || character == 0x200e
        || character == 0x200f
        || (character >= 0x2028 && character <= 0x202e)
        || (character >= 0x2066 && character <= 0x2069);
  }
}
