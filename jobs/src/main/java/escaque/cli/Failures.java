package escaque.cli;

import escaque.console.Console;
import escaque.input.IoErrors;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever stops a command into one sentence and exit status 2. */
final class Failures implements IParameterExceptionHandler, IExecutionExceptionHandler {
  static final int EXIT_STATUS = 2;

  /** Spark's own message advises options that only spark-submit has. */
  private static final String HEAP_TOO_SMALL = "INVALID_DRIVER_MEMORY";

  private final Console console;

  Failures(Console console) {
    this.console = console;
  }

  @Override
  public int handleParseException(ParameterException e, String[] args) {
    CommandLine command = e.getCommandLine();
    if (args.length == 0) {
      command.usage(command.getErr());
      return EXIT_STATUS;
    }
    List<String> guesses =
        e instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
    Phrase advice =
        guesses.isEmpty()
            ? Phrase.of(
                "see `{0} --help`",
                "consulte `{0} --help`", command.getCommandSpec().qualifiedName())
            : Phrase.of("did you mean `{0}`?", "¿quería decir `{0}`?", guesses.get(0));
    return say(Phrase.join("; ", List.of(UsageMistakes.describe(e), advice)));
  }

  @Override
  public int handleExecutionException(Exception e, CommandLine command, ParseResult parsed) {
    if (System.getenv("ESCAQUE_DEBUG") != null) {
      e.printStackTrace(console.err());
    }
    if (Interruption.hasBegun() || Console.isClosedPipe(e)) {
      return EXIT_STATUS;
    }
    Throwable root = e;
    UserError explained = null;
    for (Throwable cause = e; cause != null; cause = cause.getCause()) {
      explained = explained == null && cause instanceof UserError error ? error : explained;
      root = cause;
    }
    if (String.valueOf(root.getMessage()).contains(HEAP_TOO_SMALL)) {
      return say(
          new Phrase(
              "Spark needs a heap of 512 MB or more; give Java more, as in JAVA_OPTS=-Xmx2g",
              "Spark necesita 512 MB de memoria o más; dele más a Java, como en JAVA_OPTS=-Xmx2g"));
    }
    if (explained != null && !(root instanceof OutOfMemoryError)) {
      return say(explained.sentence());
    }
    if (root instanceof IOException failure) {
      String file = root instanceof FileSystemException named ? named.getFile() + ": " : "";
      return say(Phrase.same(file).plus(IoErrors.cause(failure)));
    }
    if (root instanceof OutOfMemoryError) {
      return say(
          new Phrase(
              "out of memory; give Java more, as in JAVA_OPTS=-Xmx4g",
              "falta memoria; dele más a Java, como en JAVA_OPTS=-Xmx4g"));
    }
    if (root instanceof UnsatisfiedLinkError || root instanceof ExceptionInInitializerError) {
      return say(
          new Phrase(
              "cannot load a native library from the temporary folder; name one that is writable"
                  + " and allows programs, as in JAVA_OPTS=-Djava.io.tmpdir=DIR",
              "no se puede cargar una biblioteca nativa desde la carpeta temporal; indique una que"
                  + " permita escribir y ejecutar programas, como en JAVA_OPTS=-Djava.io.tmpdir=DIR"));
    }
    String first = root.toString().lines().findFirst().orElse("");
    return say(
        Phrase.of(
            "unexpected failure (ESCAQUE_DEBUG=1 shows where): {0}",
            "fallo inesperado (ESCAQUE_DEBUG=1 muestra dónde): {0}", first));
  }

  private int say(Phrase sentence) {
    console.note(Phrase.same("escaque: ").plus(sentence));
    return EXIT_STATUS;
  }
}
