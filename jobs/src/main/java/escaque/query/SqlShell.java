package escaque.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.Console;
import escaque.spark.Engine;
import escaque.sql.SqlScript;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jline.reader.EOFError;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Reads statements from a terminal, with editing and a history, so that Spark starts only once. */
public final class SqlShell {
  private static final Pattern QUIT = Pattern.compile("(?i)\\s*(quit|exit|\\\\q)\\s*;?\\s*");
  private static final Pattern HELP = Pattern.compile("(?i)\\s*(help|\\\\?\\?)\\s*;?\\s*");
  private static final Phrase ADVICE =
      new Phrase(
          "The tables are games, moves and problems; try `DESCRIBE moves;`. A statement ends"
              + " with a semicolon. Ctrl-C stops one, and Ctrl-D leaves.",
          "Las tablas son games, moves y problems; pruebe `DESCRIBE moves;`. Cada sentencia"
              + " acaba en punto y coma. Ctrl-C la detiene, y con Ctrl-D se sale.");

  private final Console console;
  private final Query query;
  private volatile boolean isCancelled;

  /** Takes more lines until a statement is whole. */
  private static final class WholeStatements extends DefaultParser {
    @Override
    public ParsedLine parse(String text, int cursor, ParseContext context) {
      boolean isWhole =
          QUIT.matcher(text).matches()
              || HELP.matcher(text).matches()
              || SqlScript.of(text).isComplete();
      if (context == ParseContext.ACCEPT_LINE && !isWhole) {
        throw new EOFError(-1, -1, "no semicolon yet");
      }
      return super.parse(text, cursor, context);
    }
  }

  public SqlShell(Console console, Query query) {
    this.console = console;
    this.query = query;
  }

  /** Runs on the process's terminal until the user leaves. */
  public void run() throws IOException {
    try (Terminal terminal = TerminalBuilder.builder().system(true).encoding(UTF_8).build()) {
      run(terminal, Path.of(System.getProperty("user.home"), ".escaque_history"));
    }
  }

  void run(Terminal terminal, Path history) throws IOException {
    LineReader reader =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .parser(new WholeStatements().escapeChars(null))
            .variable(LineReader.HISTORY_FILE, history)
            .variable(LineReader.SECONDARY_PROMPT_PATTERN, "     ... ")
            // SQL has its own uses for ! and the backslash.
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .build();
    terminal.handle(Terminal.Signal.INT, signal -> cancel());
    console.note(ADVICE);
    for (String text = next(reader); !QUIT.matcher(text).matches(); text = next(reader)) {
      if (HELP.matcher(text).matches()) {
        console.note(ADVICE);
      } else {
        runOrPrintError(text);
      }
    }
  }

  private static String next(LineReader reader) {
    try {
      return reader.readLine("escaque> ");
    } catch (UserInterruptException e) {
      return "";
    } catch (EndOfFileException e) {
      return "quit";
    }
  }

  private void runOrPrintError(String script) throws IOException {
    isCancelled = false;
    try {
      query.run(script);
    } catch (Exception e) {
      UserError mistake = ExceptionUtils.throwableOfType(e, UserError.class);
      if (isCancelled) {
        console.note(new Phrase("Stopped.", "Detenida."));
      } else if (mistake != null) {
        console.note(Phrase.same("escaque: ").plus(mistake.sentence()));
      } else {
        throw e;
      }
    }
  }

  private void cancel() {
    isCancelled = true;
    Engine.context().cancelAllJobs();
  }
}
