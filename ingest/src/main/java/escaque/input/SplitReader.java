package escaque.input;

import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Points a game reader at one split. */
public final class SplitReader implements AutoCloseable {
  private final OpenSplit text;
  private final GameReader reader;
  private final @Nullable GameRows rows;
  private long games;

  /**
   * Opens the split.
   *
   * @param reader made with the same options; it holds each game in turn
   * @param progress is told how many more of the split's stored bytes have been read
   */
  public SplitReader(
      Storage storage, Split split, ReadOptions options, GameReader reader, LongConsumer progress) {
    this(new SplitText(storage, split, options, progress), reader);
  }

  public SplitReader(OpenSplit text, GameReader reader) {
    this.text = text;
    this.reader = reader;
    this.rows = text.hasRows() ? new GameRows(text, reader) : null;
    reader.open(text);
  }

  /** Reads the next game into the reader; false at the end of the split. */
  public boolean next() {
    boolean found = scan();
    if (found) {
      reader.replay();
    }
    return found;
  }

  /** Like {@link #next}, but leaves {@link GameReader#replay} to the caller. */
  public boolean scan() {
    try {
      boolean found = rows == null ? reader.scan() : rows.scan();
      games += found ? 1 : 0;
      return found;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The number of the current game within the split, from 1. */
  public long gameNumber() {
    return games;
  }

  /** What the split held, once {@link #next} has returned false. */
  public Extent extent() {
    List<Damage> damage = new ArrayList<>(text.damage());
    if (rows == null && reader.firstBinaryLine() != 0) {
      damage.add(new Damage(Damage.Kind.BINARY_BETWEEN_GAMES, reader.firstBinaryLine()));
    }
    return new Extent(
        games,
        rows == null ? reader.linesRead() : rows.count(),
        rows == null ? reader.bytesRead() : 0,
        List.copyOf(damage),
        List.copyOf(text.skipped()));
  }

  @Override
  public void close() {
    try {
      text.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
