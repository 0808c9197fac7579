package escaque.source.database;

import escaque.select.MatchField;
import escaque.store.schema.Column;
import escaque.store.schema.SparkSchema;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * A column of one of the tables.
 *
 * @param scope what its value depends on, which says how early a filter on it can be applied
 */
record SourceColumn(String name, DataType type, boolean isNullable, Scope scope, Getter getter) {
  /** Gives the value of a game's row, from 0, as Spark SQL holds it. */
  interface Getter {
    @Nullable Object of(CurrentGame game, int index);
  }

  enum Scope {
    /** The same in all of a game's rows. */
    GAME,
    /** The same in all of one player's moves. */
    SIDE,
    /** The row's place in its game, and nothing else. */
    PLY,
    ROW
  }

  static SourceColumn stored(Column column) {
    return ofGame(
        column.id(),
        SparkSchema.of(List.of(column)).fields()[0].dataType(),
        game -> game.value(column));
  }

  static SourceColumn ofMatch(MatchField field) {
    return field == MatchField.MATCH_SIDE
        ? ofGame(
            field.column(),
            DataTypes.StringType,
            game -> UTF8String.fromString((String) game.match(field)))
        : ofGame(field.column(), DataTypes.IntegerType, game -> game.match(field));
  }

  static SourceColumn ofGame(
      String name, DataType type, Function<CurrentGame, @Nullable Object> value) {
    return new SourceColumn(name, type, true, Scope.GAME, (game, index) -> value.apply(game));
  }

  static SourceColumn ofRow(String name, DataType type, Getter getter) {
    return new SourceColumn(name, type, true, Scope.ROW, getter);
  }

  StructField field() {
    return DataTypes.createStructField(name, type, isNullable);
  }
}
