package escaque.check;

import escaque.console.Console;
import escaque.console.OutputFile;
import escaque.console.OutputGuard;
import escaque.input.Input;
import escaque.text.Phrase;
import escaque.text.UserError;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files of {@code --clean} and {@code --rejects}. */
final class GameFiles implements AutoCloseable {
  private @Nullable OutputFile clean;
  private @Nullable OutputFile rejects;

  /** The last rejected game may be one whose file ended in the middle of a line. */
  private boolean isMidLine;

  void open(CheckSettings settings, Console console, List<Input> inputs) throws IOException {
    if (settings.clean() != null
        && settings.rejects() != null
        && isSame(settings.clean(), settings.rejects())) {
      throw new UserError(
          Phrase.of(
              "--clean and --rejects name the same file, {0}",
              "--clean y --rejects indican el mismo archivo, {0}", settings.clean()));
    }
    clean = create(settings.clean(), console, inputs);
    rejects = create(settings.rejects(), console, inputs);
  }

  void write(VerdictBatch batch) throws IOException {
    if (clean != null) {
      batch.clean.writeTo(clean.stream());
    }
    Utf8Buffer rejected = batch.rejects;
    if (rejects != null && rejected.length() > 0) {
      if (isMidLine) {
        rejects.stream().write(new byte[] {'\n', '\n'});
      }
      rejected.writeTo(rejects.stream());
      isMidLine = VerdictBatch.endsMidLine(rejected);
    }
  }

  void commit() throws IOException {
    if (clean != null) {
      clean.commit();
    }
    if (rejects != null) {
      rejects.commit();
    }
  }

  @Override
  public void close() throws IOException {
    try {
      if (clean != null) {
        clean.close();
      }
    } finally {
      if (rejects != null) {
        rejects.close();
      }
    }
  }

  private static @Nullable OutputFile create(
      @Nullable String name, Console console, List<Input> inputs) throws IOException {
    return name == null
        ? null
        : OutputFile.open(name, console, OutputGuard.localFiles(inputs)).compressed(".pgn");
  }

  /** Both may go to a device such as {@code /dev/null}. */
  private static boolean isSame(String one, String other) {
    if (OutputFile.isStandardOutput(one) || OutputFile.isStandardOutput(other)) {
      return OutputFile.isStandardOutput(one) && OutputFile.isStandardOutput(other);
    }
    Path path = Path.of(one);
    return (Files.isRegularFile(path) || !Files.exists(path))
        && OutputGuard.isSame(path, Path.of(other));
  }
}
