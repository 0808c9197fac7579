package escaque.store.rows;

import escaque.store.codec.ParquetFooter;
import java.io.IOException;
import java.io.Serializable;
import org.apache.parquet.io.SeekableInputStream;
import org.jspecify.annotations.Nullable;

/** Keeps the footer that was read last, since the row groups of a file are opened in turn. */
public final class LastFooter implements Serializable {
  private static final long serialVersionUID = 1L;

  private record Entry(DatabaseFile file, ParquetFooter footer) {}

  private transient volatile @Nullable Entry last;

  ParquetFooter of(DatabaseFile file, SeekableInputStream stream) throws IOException {
    Entry entry = last;
    if (entry == null || !entry.file().equals(file)) {
      entry = new Entry(file, ParquetFooter.read(stream, file.bytes()));
      last = entry;
    }
    return entry.footer();
  }
}
