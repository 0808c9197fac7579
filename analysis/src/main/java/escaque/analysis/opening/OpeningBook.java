package escaque.analysis.opening;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.input.Storage;
import escaque.pgn.Game;
import escaque.rules.Position;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Names the opening of a game from the last named position that it reached. It is immutable. */
public final class OpeningBook implements Serializable {
  /** The {@link #name} of the {@link #standard} book. */
  public static final String BUILT_IN = "built-in";

  private static final long serialVersionUID = 1L;

  private final String name;
  private final String id;
  private final OccupancyFilter occupancyFilter;
  private final long[] hashes;
  private final @Nullable Opening[] openings;

  private OpeningBook(
      String name, String id, Map<Long, Opening> byPosition, OccupancyFilter occupancyFilter) {
    this.occupancyFilter = occupancyFilter;
    this.name = name;
    this.id = id;
    int slots = 4 * Integer.highestOneBit(byPosition.size());

    hashes = new long[slots];
    openings = new Opening[slots];
    for (Map.Entry<Long, Opening> entry : byPosition.entrySet()) {
      long hash = entry.getKey();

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

  /** The name of exactly this position, if it has one. */
  public @Nullable Opening at(Position position) {
    return openings[slotOf(position.hash())];
  }

  /** The half-moves after which a game certainly reaches no named position. */
  int pliesInBook(Game game) {
    if (!game.hasBoard() || !game.start().isInitial()) {
      return 0;
    }
    int plies = 0;
    long occupied = game.start().occupied();
    for (int index = 0; index < game.plies() && occupancyFilter.mayComeTo(occupied); index++) {
      occupied = OccupancyFilter.after(occupied, game.move(index));
      plies = occupancyFilter.mayHave(occupied) ? index + 1 : plies;
    }
    return plies;
  }

  @Nullable Opening lastNamed(Game game, int withinPlies) {
    for (int plies = withinPlies; plies > 0; plies--) {
      Opening named = openings[slotOf(game.hashAfter(plies))];
      if (named != null) {
        return named;
      }
    }
    return null;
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
    return name.equals(BUILT_IN) && this == standard() ? new Standard() : this;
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
    private final List<Long> occupied = new ArrayList<>();
    private long checksum;

    /** The moves are in SAN, and lead to the position. */
    void add(Position position, String moves, Opening opening) {
      if (byPosition.putIfAbsent(position.hash(), opening) == null) {
        occupied.add(position.occupied());
        CRC32 row = new CRC32();
        row.update((opening.eco() + '\t' + opening.name() + '\t' + moves).getBytes(UTF_8));
        checksum += row.getValue() * (row.getValue() | 1);
      }
    }

    @Nullable Opening at(Position position) {
      return byPosition.get(position.hash());
    }

    boolean isEmpty() {
      return byPosition.isEmpty();
    }

    OpeningBook build(String name) {
      return new OpeningBook(
          name, Long.toHexString(checksum), byPosition, new OccupancyFilter(occupied));
    }
  }
}
