package escaque.store.table;

import escaque.store.rows.DatabaseFile;
import escaque.store.rows.FileSource;
import escaque.store.rows.RowGroup;
import escaque.store.rows.Slice;
import java.io.Serializable;
import java.util.List;

/**
 * A Parquet file of games.
 *
 * @param lost whether a source was removed while the file could not be read, so that it must never
 *     be read again
 */
public record DataFile(DatabaseFile file, List<RowGroup> rowGroups, boolean lost)
    implements Serializable {
  public DataFile {
    rowGroups = List.copyOf(rowGroups);
  }

  public DataFile(DatabaseFile file, List<RowGroup> rowGroups) {
    this(file, rowGroups, false);
  }

  public List<Slice> slices(FileSource files) {
    return Slice.of(files, file, rowGroups);
  }
}
