package escaque.input;

import escaque.text.Phrase;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Locale;

/** Words for a failed file operation. Java's own message is often just the path. */
public final class IoErrors {
  private IoErrors() {}

  /** A clause to follow "cannot read games.pgn: ". */
  public static Phrase cause(IOException e) {
    if (e instanceof NoSuchFileException) {
      return new Phrase("no such file or folder", "no existe ese archivo o carpeta");
    }
    if (e instanceof AccessDeniedException) {
      return new Phrase("permission denied", "permiso denegado");
    }
    if (e instanceof FileAlreadyExistsException || e instanceof NotDirectoryException) {
      return new Phrase("a file is in the way", "hay un archivo en su lugar");
    }
    String reason = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
    if (reason == null || reason.isEmpty()) {
      return Phrase.same(e.getClass().getSimpleName());
    }
    return Phrase.same(reason.substring(0, 1).toLowerCase(Locale.ROOT) + reason.substring(1));
  }
}
