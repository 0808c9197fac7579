package escaque.sql;

import escaque.analysis.Material;
import escaque.analysis.search.MaterialSearch;
import escaque.analysis.search.MotifSearch;
import escaque.analysis.search.MoveSearch;
import escaque.analysis.search.PatternSearch;
import escaque.analysis.search.PositionSearch;
import escaque.rules.Fen;
import escaque.rules.Position;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** The chess functions of SQL. Most take a game as its start_fen and its moves, and replay it. */
final class ChessFunctions {
  static final String GAME = "start_fen STRING, moves STRING";

  private static final String HALF_MOVE =
      BoardColumn.OF_MOVE.stream()
          .map(column -> column.name() + ": " + column.type().catalogString())
          .collect(Collectors.joining(", ", "STRUCT<", ">"));

  static final List<ChessFunction> ALL =
      List.of(
          SearchFunction.testing("reaches", "fen", PositionSearch::of),
          SearchFunction.finding("find_position", "fen", PositionSearch::of),
          SearchFunction.finding("find_pattern", "pattern", PatternSearch::of),
          SearchFunction.finding("find_material", "men", MaterialSearch::of),
          SearchFunction.finding("find_moves", "wanted", MoveSearch::of),
          SearchFunction.finding("find_motif", "motifs", MotifSearch::of),
          ChessFunction.of("fen_at", GAME + ", ply INT", "STRING", ChessFunctions::fenAt),
          ChessFunction.of("material_of", "fen STRING", "STRING", ChessFunctions::materialOf),
          ChessFunction.of(
              "hash_of", "fen STRING", "BIGINT", row -> Fen.parse(row.getString(0)).hash()),
          ChessFunction.of(
              "fens",
              GAME,
              "ARRAY<STRING>",
              row -> list(row, start(row), BoardColumn.FEN.getter())),
          ChessFunction.of(
              "motifs",
              GAME,
              "ARRAY<ARRAY<STRING>>",
              row -> list(row, start(row), BoardColumn.MOTIFS.getter())),
          ChessFunction.of(
              "half_moves",
              GAME + ", chess960 BOOLEAN",
              "ARRAY<" + HALF_MOVE + ">",
              ChessFunctions::halfMoves),
          ChessFunction.of(
              "glyphs_by_ply",
              "glyphs ARRAY<STRUCT<ply: INT, nag: INT>>, plies INT",
              "ARRAY<STRUCT<" + PlyGlyphs.FIELDS + ">>",
              row -> PlyGlyphs.of(row.getArray(0), row.getInt(1))));

  private static final ThreadLocal<HalfMoves> HALF_MOVES = ThreadLocal.withInitial(HalfMoves::new);

  private ChessFunctions() {}

  private static @Nullable UTF8String fenAt(InternalRow row) {
    int ply = row.getInt(2);
    if (ply < 0 || ply > plies(row)) {
      return null;
    }
    return BoardColumn.fen(open(row, start(row), ply).before(ply));
  }

  private static UTF8String materialOf(InternalRow fen) {
    return UTF8String.fromString(Material.of(Fen.parse(fen.getString(0))));
  }

  /** Only UCI's castling depends on the variant, which a FEN does not always show. */
  private static ArrayData halfMoves(InternalRow row) {
    String fen = row.isNullAt(0) ? Fen.INITIAL : row.getString(0);
    return list(
        row,
        row.getBoolean(2) ? Fen.parseChess960(fen) : Fen.parse(fen),
        (game, index) ->
            new GenericInternalRow(
                BoardColumn.OF_MOVE.stream()
                    .map(column -> column.getter().of(game, index))
                    .toArray()));
  }

  private static ArrayData list(InternalRow row, Position start, BoardColumn.Getter entry) {
    HalfMoves game = open(row, start, plies(row));
    @Nullable Object[] entries = new Object[game.count()];
    for (int index = 0; index < entries.length; index++) {
      entries[index] = entry.of(game, index);
    }
    return new GenericArrayData(entries);
  }

  private static HalfMoves open(InternalRow row, Position start, int plies) {
    return HALF_MOVES.get().open(start, row.getUTF8String(1)::getBytes, plies);
  }

  /** A stored FEN claims no castling right that it lacks, and Chess960's rule covers them all. */
  private static Position start(InternalRow row) {
    return row.isNullAt(0) ? Position.initial() : Fen.parseChess960(row.getString(0));
  }

  private static int plies(InternalRow row) {
    String moves = row.getString(1).stripTrailing();
    return moves.isEmpty() ? 0 : StringUtils.countMatches(moves, ' ') + 1;
  }
}
