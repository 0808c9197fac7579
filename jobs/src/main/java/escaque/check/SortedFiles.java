package escaque.check;

import escaque.console.OutputFile;
import escaque.input.Input;
import escaque.input.LocalStorage;
import escaque.text.UserError;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files of {@code --clean} and {@code --rejects}. */
final class SortedFiles implements AutoCloseable {
  private @Nullable OutputFile clean;
  private @Nullable OutputFile rejects;

  /** The last rejected game may be one whose file ended in the middle of a line. */
  private boolean isMidLine;

  void open(CheckSettings settings, List<Input> inputs) throws IOException {
    if (settings.clean() != null
        && settings.rejects() != null
        && isSame(settings.clean(), settings.rejects())) {
      throw new UserError("--clean and --rejects name the same file, " + settings.clean());
    }
    clean = create(settings.clean(), inputs);
    rejects = create(settings.rejects(), inputs);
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

  private static @Nullable OutputFile create(@Nullable Path path, List<Input> inputs)
      throws IOException {
    if (path == null) {
      return null;
    }
    for (Input input : inputs) {
      if (Files.isRegularFile(path) && isSame(path, LocalStorage.file(input.path()))) {
        throw new UserError(path + " is one of the inputs, so it will not be overwritten");
      }
    }
    return OutputFile.create(path).compressed(".pgn");
  }

  private static boolean isSame(Path one, Path other) throws IOException {
    if (Files.exists(one) && Files.exists(other)) {
      return Files.isRegularFile(one) && Files.isSameFile(one, other);
    }
    return one.toFile().getCanonicalFile().equals(other.toFile().getCanonicalFile());
  }
}
