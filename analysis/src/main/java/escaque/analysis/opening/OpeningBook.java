package escaque.analysis.opening;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.input.Storage;
import escaque.pgn.Game;
import escaque.rules.Position;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Names the opening of a game from the last named position that it reached. It is immutable. */
public final class OpeningBook implements Serializable {
  private static final long serialVersionUID = 1L;

  /** With so many bits for each position, few unnamed ones get as far as the table. */
  private static final int FILTER_BITS_EACH = 64;

  private final String name;
  private final String id;
  private final Horizon horizon;
  private final long[] filter;
  private final long[] hashes;
  private final @Nullable Opening[] openings;

  private OpeningBook(String name, String id, Map<Long, Opening> byPosition, Horizon horizon) {
    this.horizon = horizon;
    this.name = name;
    this.id = id;
    int slots = 4 * Integer.highestOneBit(byPosition.size());
    filter = new long[slots / 2 * FILTER_BITS_EACH / Long.SIZE];
    hashes = new long[slots];
    openings = new Opening[slots];
    for (Map.Entry<Long, Opening> entry : byPosition.entrySet()) {
      long hash = entry.getKey();
      filter[filterIndex(hash)] |= 1L << hash;
      int slot = slotOf(hash);
      hashes[slot] = hash;
      openings[slot] = entry.getValue();
    }
  }

  /** The book that comes with Escaque. */
  public static OpeningBook standard() {
    return Standard.BOOK;
  }

  /**
   * Reads a table in the Lichess format, or every {@code .tsv} file of a folder.
   *
   * @throws escaque.text.UserError if it cannot be read, or a row is at fault
   */
  public static OpeningBook load(Storage storage, String fileOrFolder) {
    return LichessTables.read(storage, fileOrFolder);
  }

  /** What to call the book in messages: "built-in", or its path as it was given. */
  public String name() {
    return name;
  }

  /**
   * Equal for books with the same lines and names, wherever they lie and however they are saved.
   */
  public String id() {
    return id;
  }

  /** None for Chess960, a set-up position, or moves that reach no named position. */
  public @Nullable Opening find(Game game) {
    if (!game.hasBoard() || !game.start().isInitial()) {
      return null;
    }
    Opening last = null;
    Position position = game.start().copy();
    for (int index = 0; index < game.plies() && !horizon.isPassedBy(position); index++) {
      position.play(game.move(index));
      long hash = position.hash();
      if ((filter[filterIndex(hash)] & 1L << hash) != 0) {
        Opening named = openings[slotOf(hash)];
        last = named == null ? last : named;
      }
    }
    return last;
  }

  private int filterIndex(long hash) {
    return (int) (hash >>> 6) & (filter.length - 1);
  }

  /** The slot that holds a position, or the free one where it would go. */
  private int slotOf(long hash) {
    int slot = (int) (hash >>> 32) & (hashes.length - 1);
    while (openings[slot] != null && hashes[slot] != hash) {
      slot = (slot + 1) & (hashes.length - 1);
    }
    return slot;
  }

  /** A task rebuilds the built-in book once in its process, instead of carrying it. */
  private Object writeReplace() {
    return name.equals(StandardTables.NAME) && this == standard() ? new Standard() : this;
  }

  private record Standard() implements Serializable {
    static final OpeningBook BOOK = StandardTables.read();

    private Object readResolve() {
      return BOOK;
    }
  }

  /** Collects named positions. A position keeps the first name that it is given. */
  static final class Builder {
    private final Map<Long, Opening> byPosition = new LinkedHashMap<>();
    private final Horizon horizon = new Horizon();
    private long checksum;

    /** The moves are in SAN, and lead to the position. */
    void add(Position position, String moves, Opening opening) {
      if (byPosition.putIfAbsent(position.hash(), opening) == null) {
        horizon.include(position);
        CRC32 row = new CRC32();
        row.update((opening.eco() + '\t' + opening.name() + '\t' + moves).getBytes(UTF_8));
        checksum += row.getValue() * (row.getValue() | 1);
      }
    }

    boolean isEmpty() {
      return byPosition.isEmpty();
    }

    OpeningBook build(String name) {
      return new OpeningBook(name, Long.toHexString(checksum), byPosition, horizon);
    }
  }
}
