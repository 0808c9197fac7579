package escaque.store.table;

import com.fasterxml.jackson.databind.JsonNode;
import escaque.input.IoErrors;
import escaque.store.fs.Folder;
import escaque.store.rows.DatabaseFile;
import escaque.store.rows.FileSource;
import escaque.store.rows.LastFooter;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import org.apache.parquet.io.SeekableInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The files of one version of a database.
 *
 * @param staging where files that are not yet in their place wait; null if all are in place
 */
record VersionFiles(Folder folder, long version, @Nullable String staging, LastFooter lastFooter)
    implements FileSource {
  private static final Phrase CHANGED =
      new Phrase(
          "the database changed while it was being read; run the command again",
          "la base de datos ha cambiado durante la lectura; repita la orden");

  VersionFiles(Folder folder, long version, @Nullable String staging) {
    this(folder, version, staging, new LastFooter());
  }

  @Override
  public void requireUnchanged() {
    if (hasChanged()) {
      throw new UserError(CHANGED);
    }
  }

  @Override
  public SeekableInputStream open(DatabaseFile file) throws IOException {
    try {
      if (staging != null) {
        return folder.open(staging + '/' + file.path()).newStream();
      }
    } catch (NoSuchFileException | FileNotFoundException e) {
      // It has been moved into place, or always was there.
    }
    return folder.open(file.path()).newStream();
  }

  @Override
  public UserError failure(DatabaseFile file, Exception cause) {
    if (hasChanged()) {
      return new UserError(CHANGED, cause);
    }
    Phrase reason =
        cause instanceof AccessDeniedException denied
            ? IoErrors.cause(denied)
            : new Phrase("it is damaged or missing", "falta o está dañado");
    return new UserError(
        Phrase.of(
            "cannot read {0} of the database: {1}; `escaque db verify` says what to do",
            "no se puede leer {0} de la base de datos: {1}; `escaque db verify` dice qué hacer",
            file.path(),
            reason),
        cause);
  }

  /** Whether a later commit has been made, or the files have moved since. */
  boolean hasChanged() {
    try {
      JsonNode now = Manifest.readJson(folder);
      return now.path("version").asLong() > version
          || (staging != null
              && now.path("version").asLong() == version
              && !now.hasNonNull("pending")
              && !folder.movesAtOnce());
    } catch (IOException e) {
      return false;
    }
  }
}
