package escaque.source.database;

import escaque.select.MatchField;
import escaque.store.schema.Column;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** The tables of a database: their columns, and how many rows each has for a game. */
public enum TableKind {
  GAMES,
  MOVES,
  PROBLEMS;

  private static final SourceColumn IS_DUPLICATE =
      SourceColumn.ofGame("is_duplicate", DataTypes.BooleanType, CurrentGame::isDuplicate);

  /** What a join with {@code games} would have twice, or for {@code material} in two senses. */
  private static final Set<String> LEFT_TO_GAMES =
      Set.of("status", "is_duplicate", "material", "speed", "date", "result", "opening");

  public static Optional<TableKind> named(String name) {
    return Arrays.stream(values()).filter(kind -> kind.name().equalsIgnoreCase(name)).findFirst();
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The columns of {@code SELECT *}. */
  List<SourceColumn> shown(boolean isJoined) {
    Stream<Stream<SourceColumn>> parts =
        switch (this) {
          case GAMES ->
              Stream.of(Column.ALL.stream().map(SourceColumn::stored), Stream.of(IS_DUPLICATE));
          case MOVES ->
              Stream.of(
                  stored(Column.SOURCE_ID, Column.GAME),
                  MoveColumns.first(),
                  stored(Column.STATUS),
                  Stream.of(IS_DUPLICATE),
                  MoveColumns.further(),
                  stored(Column.SPEED, Column.DATE, Column.RESULT, Column.OPENING));
          case PROBLEMS ->
              Stream.of(
                  stored(
                      Column.SOURCE,
                      Column.SOURCE_ID,
                      Column.GAME,
                      Column.STATUS,
                      Column.WHITE,
                      Column.BLACK),
                  problemFields(),
                  Stream.of(IS_DUPLICATE));
        };
    boolean hides = isJoined && this != GAMES;
    return parts
        .flatMap(part -> part)
        .filter(column -> !(hides && LEFT_TO_GAMES.contains(column.name())))
        .toList();
  }

  /** All that a query may name: those that are shown, and then the game's other plain columns. */
  Map<String, SourceColumn> all() {
    Map<String, SourceColumn> all = new LinkedHashMap<>();
    shown(false).forEach(column -> all.put(column.name(), column));
    for (MatchField field : MatchField.values()) {
      all.put(field.column(), SourceColumn.ofMatch(field));
    }
    for (Column column : Column.ALL) {
      // A column called `moves` would be mistaken for the table.
      if (!column.shape().isList() && column != Column.MOVES) {
        all.putIfAbsent(column.id(), SourceColumn.stored(column));
      }
    }
    return all;
  }

  int rowsOf(CurrentGame game) {
    return switch (this) {
      case GAMES -> 1;
      case MOVES -> game.plies();
      case PROBLEMS -> game.list(Column.PROBLEMS).numElements();
    };
  }

  private static Stream<SourceColumn> stored(Column... columns) {
    return Arrays.stream(columns).map(SourceColumn::stored);
  }

  private static Stream<SourceColumn> problemFields() {
    ArrayType list = (ArrayType) SourceColumn.stored(Column.PROBLEMS).type();
    StructField[] fields = ((StructType) list.elementType()).fields();
    return IntStream.range(0, fields.length)
        .mapToObj(
            field ->
                SourceColumn.ofRow(
                    fields[field].name(),
                    fields[field].dataType(),
                    (game, index) ->
                        game.list(Column.PROBLEMS)
                            .getStruct(index, fields.length)
                            .get(field, fields[field].dataType())));
  }
}
