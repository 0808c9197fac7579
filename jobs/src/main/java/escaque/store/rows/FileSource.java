package escaque.store.rows;

import escaque.store.codec.ParquetFooter;
import escaque.store.codec.RowGroupReader;
import escaque.text.UserError;
import java.io.IOException;
import java.io.Serializable;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.io.SeekableInputStream;

/** Opens the files of one state of a database. */
public interface FileSource extends Serializable {
  SeekableInputStream open(DatabaseFile file) throws IOException;

  LastFooter lastFooter();

  /** The sentence for a file that cannot be read: it is damaged, or the database has changed. */
  UserError failure(DatabaseFile file, Exception cause);

  /** Throws a {@link UserError} if a writer has changed the database since this state. */
  void requireUnchanged();

  /** Opens some rows of a row group of a Parquet file. */
  default RowGroupReader openRows(DatabaseFile file, int group, int from, int to) {
    SeekableInputStream stream = null;
    try {
      stream = open(file);
      ParquetFooter footer = lastFooter().of(file, stream);
      return new RowGroupReader(stream, footer, group, from, to, e -> failure(file, e));
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(stream);
      throw failure(file, e);
    }
  }
}
