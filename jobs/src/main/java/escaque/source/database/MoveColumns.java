package escaque.source.database;

import static escaque.source.database.SourceColumn.ofRow;
import static org.apache.spark.sql.types.DataTypes.DoubleType;
import static org.apache.spark.sql.types.DataTypes.IntegerType;
import static org.apache.spark.sql.types.DataTypes.StringType;

import escaque.rules.Color;
import escaque.source.database.SourceColumn.Scope;
import escaque.sql.BoardColumn;
import escaque.store.schema.Column;
import java.util.stream.Stream;
import org.apache.spark.sql.types.DataTypes;

/**
 * The columns of {@code moves} that are not simply the game's. docs/sql.md says what each holds.
 */
final class MoveColumns {
  private MoveColumns() {}

  /** The move, and what the score says of it. */
  static Stream<SourceColumn> first() {
    return Stream.of(
            Stream.of(
                new SourceColumn("ply", IntegerType, false, Scope.PLY, (game, index) -> index + 1)),
            BoardColumn.OF_MOVE.stream().map(MoveColumns::ofBoard),
            Stream.of(
                ofBoard(BoardColumn.FEN),
                ofRow("glyph", StringType, (game, index) -> game.notes().glyph(index)),
                ofRow(
                    "nags",
                    DataTypes.createArrayType(IntegerType),
                    (game, index) -> game.notes().nags(index)),
                ofRow("clock", DoubleType, (game, index) -> game.notes().clock(index)),
                ofRow("eval", IntegerType, (game, index) -> game.notes().centipawns(index)),
                ofRow("mate_in", IntegerType, (game, index) -> game.notes().mateIn(index)),
                ofBoard(BoardColumn.MOTIFS)))
        .flatMap(part -> part);
  }

  /** What is worked out from those, and who moved. */
  static Stream<SourceColumn> further() {
    return Stream.concat(
        BoardColumn.OF_POSITIONS.stream().map(MoveColumns::ofBoard),
        Stream.of(
            ofRow("eval_before", IntegerType, (game, index) -> game.notes().centipawns(index - 1)),
            ofRow("cp_loss", IntegerType, (game, index) -> game.notes().centipawnsLost(index)),
            ofRow("win_chance", DoubleType, (game, index) -> game.notes().winChance(index)),
            ofRow("judgement", StringType, (game, index) -> game.notes().judgement(index)),
            ofRow("time_spent", DoubleType, (game, index) -> game.notes().timeSpent(index)),
            bySide("player", Column.WHITE, Column.BLACK),
            bySide("rating", Column.WHITE_ELO, Column.BLACK_ELO),
            bySide("opponent", Column.BLACK, Column.WHITE),
            bySide("opponent_rating", Column.BLACK_ELO, Column.WHITE_ELO)));
  }

  private static SourceColumn ofBoard(BoardColumn column) {
    BoardColumn.Getter getter = column.getter();
    return new SourceColumn(
        column.name(),
        column.type(),
        column.isNullable(),
        Scope.ROW,
        (game, index) -> getter.of(game.halfMoves(), index));
  }

  private static SourceColumn bySide(String name, Column ifWhiteMoves, Column ifBlackMoves) {
    return new SourceColumn(
        name,
        SourceColumn.stored(ifWhiteMoves).type(),
        true,
        Scope.SIDE,
        (game, index) ->
            game.value(game.halfMoves().color(index) == Color.WHITE ? ifWhiteMoves : ifBlackMoves));
  }
}
