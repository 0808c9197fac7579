package escaque.sql;

import escaque.pgn.score.Glyphs;
import escaque.pgn.score.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** A game's glyphs, which are stored as a sparse list, with an entry for each half-move. */
public final class PlyGlyphs {
  static final String FIELDS = "glyph: STRING, nags: ARRAY<INT>";

  private static final InternalRow NONE = entry(List.of());

  private PlyGlyphs() {}

  public static ArrayData of(ArrayData glyphs, int plies) {
    if (plies < 0 || plies > Limits.TOKENS) {
      throw new IllegalArgumentException("no game has " + plies + " plies");
    }
    Map<Integer, List<Integer>> nagsByPly = new HashMap<>();
    for (int index = 0; index < glyphs.numElements(); index++) {
      InternalRow glyph = glyphs.getStruct(index, 2);
      // A query may make up its own list, with nulls in it.
      if (!glyphs.isNullAt(index) && !glyph.isNullAt(0) && !glyph.isNullAt(1)) {
        nagsByPly.computeIfAbsent(glyph.getInt(0), ply -> new ArrayList<>()).add(glyph.getInt(1));
      }
    }
    Object[] entries = new Object[plies];
    Arrays.fill(entries, NONE);
    nagsByPly.forEach(
        (ply, nags) -> {
          if (ply >= 1 && ply <= plies) {
            entries[ply - 1] = entry(nags);
          }
        });
    return new GenericArrayData(entries);
  }

  private static InternalRow entry(List<Integer> nags) {
    String mark =
        nags.stream().filter(Glyphs::isMoveMark).findFirst().map(Glyphs::text).orElse(null);
    return new GenericInternalRow(
        new @Nullable Object[] {UTF8String.fromString(mark), new GenericArrayData(nags.toArray())});
  }
}
