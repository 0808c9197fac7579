package escaque.store.rows;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A range of stored rows that one task can read: a row group, or part of one.
 *
 * @param index the row group's place in its file
 * @param from the slice's first row in the group
 */
public record Slice(
    FileSource files, DatabaseFile file, int index, RowGroup group, int from, int rows)
    implements Serializable {
  /** A slice for each row group of a file. */
  public static List<Slice> of(FileSource files, DatabaseFile file, List<RowGroup> groups) {
    return IntStream.range(0, groups.size())
        .mapToObj(at -> new Slice(files, file, at, groups.get(at), 0, groups.get(at).rows()))
        .toList();
  }

  public static long bytes(List<Slice> slices) {
    return slices.stream().mapToLong(Slice::bytes).sum();
  }

  public static long rows(List<Slice> slices) {
    return slices.stream().mapToLong(Slice::rows).sum();
  }

  public Rows open() {
    return new Rows(this, files.openRows(file, index, from, from + rows));
  }

  /** About how many bytes its rows take as stored. As text they take up to ten times that. */
  public long bytes() {
    return group.bytes() * rows / group.rows();
  }

  /** None of its rows has a lower {@link GameIds} id. */
  public long firstId() {
    return group.firstId() + from;
  }

  /** None of its rows has a higher id. */
  public long lastId() {
    return group.lastId() - (group.rows() - from - rows);
  }

  /** The same rows in slices of at most about this many stored bytes. */
  public List<Slice> cut(long maxBytes) {
    int step = (int) (rows / (bytes() / maxBytes + 1)) + 1;
    return IntStream.iterate(0, done -> done < rows, done -> done + step)
        .mapToObj(
            done -> new Slice(files, file, index, group, from + done, Math.min(step, rows - done)))
        .toList();
  }
}
