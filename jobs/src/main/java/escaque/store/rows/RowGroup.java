package escaque.store.rows;

import escaque.store.schema.GameIds;
import java.io.Serializable;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * What a database records of a row group, so that a job is planned with no file opened.
 *
 * @param bytes as stored
 * @param firstId the {@link GameIds} id of its first row; ids rise, and no two groups' overlap
 * @param dates as YYYYMMDD, with zero for an unknown month or day
 * @param duplicates the list of its rows that are copies; null if none is
 */
public record RowGroup(
    int rows,
    long bytes,
    long firstId,
    long lastId,
    Bounds dates,
    Bounds whiteElo,
    Bounds blackElo,
    Bounds plies,
    @Nullable DatabaseFile duplicates)
    implements Serializable {
  public int firstSource() {
    return GameIds.source(firstId);
  }

  public int lastSource() {
    return GameIds.source(lastId);
  }

  /** Whether it has rows of any of these sources, which must all be or have been stored. */
  public boolean hasAnyOf(BitSet sources) {
    int first = sources.nextSetBit(firstSource());
    return first >= 0 && first <= lastSource();
  }

  public RowGroup withDuplicates(@Nullable DatabaseFile list) {
    return new RowGroup(rows, bytes, firstId, lastId, dates, whiteElo, blackElo, plies, list);
  }

  RowGroup copied(long newBytes, long gamesBefore) {
    return new RowGroup(
        rows,
        newBytes,
        firstId + gamesBefore,
        lastId + gamesBefore,
        dates,
        whiteElo,
        blackElo,
        plies,
        duplicates);
  }
}
