package escaque.sql;

import escaque.analysis.Material;
import escaque.analysis.search.MaterialSearch;
import escaque.analysis.search.MotifSearch;
import escaque.analysis.search.MoveSearch;
import escaque.analysis.search.PatternSearch;
import escaque.analysis.search.PositionSearch;
import escaque.analysis.tactics.Motif;
import escaque.analysis.tactics.Tactics;
import escaque.pgn.SanLine;
import escaque.rules.Fen;
import escaque.rules.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** The chess functions of SQL. Most take a game as its start_fen and its moves, and replay it. */
final class ChessFunctions {
  static final String GAME = "start_fen STRING, moves STRING";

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
          ChessFunction.of("fens", GAME, "ARRAY<STRING>", ChessFunctions::fens),
          ChessFunction.of("motifs", GAME, "ARRAY<ARRAY<STRING>>", ChessFunctions::motifs),
          ChessFunction.of(
              "half_moves",
              GAME + ", chess960 BOOLEAN",
              "ARRAY<STRUCT<" + HalfMove.FIELDS + ">>",
              ChessFunctions::halfMoves),
          ChessFunction.of(
              "glyphs_by_ply",
              "glyphs ARRAY<STRUCT<ply: INT, nag: INT>>, plies INT",
              "ARRAY<STRUCT<" + PlyGlyphs.FIELDS + ">>",
              row -> PlyGlyphs.of(row.getArray(0), row.getInt(1))));

  private static final UTF8String[] MOTIF_IDS =
      Motif.ALL.stream().map(motif -> UTF8String.fromString(motif.id())).toArray(UTF8String[]::new);

  private static final ThreadLocal<SanLine> LINE = ThreadLocal.withInitial(SanLine::new);
  private static final ThreadLocal<Tactics> TACTICS = ThreadLocal.withInitial(Tactics::new);

  private ChessFunctions() {}

  private static @Nullable UTF8String fenAt(InternalRow game) {
    Position position = start(game);
    SanLine line = line(game);
    int pliesLeft = game.getInt(2);
    for (; pliesLeft > 0 && line.hasNext(); pliesLeft--) {
      position.play(line.next(position));
    }
    return pliesLeft == 0 ? fen(position) : null;
  }

  private static UTF8String materialOf(InternalRow fen) {
    return UTF8String.fromString(Material.of(Fen.parse(fen.getString(0))));
  }

  private static ArrayData fens(InternalRow game) {
    Position position = start(game);
    return eachMove(
        game,
        position,
        move -> {
          position.play(move);
          return fen(position);
        });
  }

  private static ArrayData motifs(InternalRow game) {
    Position position = start(game);
    Tactics tactics = TACTICS.get();
    tactics.reset();
    return eachMove(game, position, move -> motifIds(tactics.play(position, move)));
  }

  private static ArrayData motifIds(int motifs) {
    Object[] ids = new Object[Integer.bitCount(motifs)];
    int left = motifs;
    for (int index = 0; left != 0; index++, left &= left - 1) {
      ids[index] = MOTIF_IDS[Integer.numberOfTrailingZeros(left)];
    }
    return new GenericArrayData(ids);
  }

  /** Only UCI's castling depends on the variant, which a FEN does not always show. */
  private static ArrayData halfMoves(InternalRow game) {
    String fen = game.isNullAt(0) ? Fen.INITIAL : game.getString(0);
    Position position = game.getBoolean(2) ? Fen.parseChess960(fen) : Fen.parse(fen);
    return eachMove(game, position, move -> HalfMove.play(position, move));
  }

  /** A list of what the step gives for each move, which the step must play. */
  private static ArrayData eachMove(InternalRow game, Position position, IntFunction<Object> step) {
    List<Object> entries = new ArrayList<>();
    for (SanLine line = line(game); line.hasNext(); ) {
      entries.add(step.apply(line.next(position)));
    }
    return new GenericArrayData(entries.toArray());
  }

  /** A stored FEN claims no castling right that it lacks, and Chess960's rule covers them all. */
  private static Position start(InternalRow game) {
    return game.isNullAt(0) ? Position.initial() : Fen.parseChess960(game.getString(0));
  }

  private static SanLine line(InternalRow game) {
    byte[] san = game.getUTF8String(1).getBytes();
    SanLine line = LINE.get();
    line.open(san, 0, san.length);
    return line;
  }

  private static UTF8String fen(Position position) {
    return UTF8String.fromString(Fen.of(position));
  }
}
