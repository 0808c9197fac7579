package escaque.select;

import escaque.store.rows.Slice;
import escaque.store.schema.GameIds;
import java.io.Serializable;
import java.util.Map;
import java.util.TreeMap;
import org.roaringbitmap.RoaringBitmap;

/** Some games of a database, at no more than about one bit for each game that it holds. */
public final class GameSet implements Serializable {
  private static final long serialVersionUID = 1L;

  /** By the upper half of the id. */
  private final TreeMap<Integer, RoaringBitmap> parts = new TreeMap<>();

  public boolean contains(int sourceId, long game) {
    return contains(GameIds.of(sourceId, game));
  }

  public boolean contains(long id) {
    RoaringBitmap part = parts.get((int) (id >>> 32));
    return part != null && part.contains((int) id);
  }

  /** Those of the games that lie in a slice. */
  public GameSet within(Slice slice) {
    GameSet some = new GameSet();
    parts
        .subMap((int) (slice.firstId() >>> 32), true, (int) (slice.lastId() >>> 32), true)
        .forEach(
            (upper, part) -> {
              long base = (long) upper << 32;
              long from = Math.max(0, slice.firstId() - base);
              long to = Math.min(1L << 32, slice.lastId() + 1 - base);
              some.parts.put(upper, part.selectRange(from, to));
            });
    return some;
  }

  public long size() {
    return parts.values().stream().mapToLong(RoaringBitmap::getLongCardinality).sum();
  }

  void add(long id) {
    part((int) (id >>> 32)).add((int) id);
  }

  GameSet addAll(GameSet other) {
    for (Map.Entry<Integer, RoaringBitmap> entry : other.parts.entrySet()) {
      part(entry.getKey()).or(entry.getValue());
    }
    return this;
  }

  private RoaringBitmap part(int upper) {
    return parts.computeIfAbsent(upper, key -> new RoaringBitmap());
  }
}
