package escaque.select;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.udf;

import escaque.spark.Engine;
import escaque.spark.SqlErrors;
import escaque.store.rows.Slice;
import escaque.store.schema.GameIds;
import escaque.store.table.Database;
import escaque.text.Phrase;
import java.io.Serializable;
import java.util.List;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF2;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;

/**
 * The games of a database that pass some filters, and which of them are copies. Each job runs when
 * its answer is first needed, and Spark SQL starts only if something asks for it.
 */
public final class Selection {
  /** A boolean column: a richer copy of this game is stored. */
  public static final String IS_DUPLICATE = "is_duplicate";

  /** A column that is there if a player is named: {@code white} or {@code black}. */
  public static final String PLAYER_SIDE = "player_side";

  private final Database database;
  private final Filters filters;
  private final List<Slice> slices;
  private @Nullable GameSet reached;
  private @Nullable GameSet duplicates;

  private Selection(Database database, Filters filters) {
    this.database = database;
    this.filters = filters;
    this.slices = Slice.all(database);
  }

  public static Selection of(Database database, Filters filters) {
    return new Selection(database, filters);
  }

  /** Every row that passes the filters, bad games and copies included. */
  public Dataset<Row> games() {
    Dataset<Row> games = database.games(Engine.session());
    GameSet found = reached();
    if (found != null) {
      games = games.filter(isIn(found));
    }
    games = games.withColumn(IS_DUPLICATE, isIn(duplicates()));
    Player player = filters.player();
    if (player != null) {
      games = games.withColumn(PLAYER_SIDE, player.side());
    }
    for (Condition condition : filters.conditions()) {
      games = games.filter(condition.test().get());
    }
    return games;
  }

  /** The same rows as {@link #games}, in input order, for tasks that read slices. */
  public List<Portion> portions() {
    return portionsOf(slices);
  }

  /** The same in larger portions, for tasks that keep little of each row. */
  public List<Portion> wholePortions() {
    return portionsOf(Slice.whole(slices));
  }

  private List<Portion> portionsOf(List<Slice> cuts) {
    Passed passed = filters.conditions().isEmpty() || slices.isEmpty() ? null : passed();
    GameSet asBlack = passed == null ? new GameSet() : passed.asBlack();
    return Portion.of(cuts, passed == null ? reached() : passed.all()).stream()
        .map(portion -> portion.knowing(duplicates(), asBlack))
        .toList();
  }

  /** The poorer copies among the games that pass, and perhaps among others; none if all count. */
  private synchronized GameSet duplicates() {
    if (duplicates == null) {
      // Copies have the same moves, so a search finds all of them or none.
      duplicates =
          filters.keepsDuplicates()
              ? new GameSet()
              : Duplicates.among(Portion.of(Slice.whole(slices), reached()));
    }
    return duplicates;
  }

  /** What to say if no game passes. */
  public Phrase noMatch() {
    return filters.descriptions().stream()
        .reduce((one, other) -> Phrase.of("{0}; {1}", "{0}; {1}", one, other))
        .map(
            all ->
                Phrase.of(
                    "No game matches the filters ({0}).",
                    "Ninguna partida cumple los filtros ({0}).", all))
        .orElse(new Phrase("The database has no games.", "La base de datos no tiene partidas."));
  }

  /** Null if nothing is sought on the board. */
  private synchronized @Nullable GameSet reached() {
    if (reached == null && !filters.searches().isEmpty()) {
      reached = Searches.run(filters.searches(), Portion.of(Slice.whole(slices), null));
    }
    return reached;
  }

  private static Column isIn(GameSet games) {
    if (games.size() == 0) {
      return lit(false);
    }
    Broadcast<GameSet> shared = Engine.context().broadcast(games);
    UDF2<Integer, Long, Boolean> contains = (source, game) -> shared.value().contains(source, game);
    return udf(contains, DataTypes.BooleanType).apply(col("source_id"), col("game"));
  }

  private Passed passed() {
    Column isBlack = filters.hasPlayer() ? col(PLAYER_SIDE).equalTo("black") : lit(false);
    try {
      return games()
          .select(col("source_id"), col("game"), isBlack)
          .javaRDD()
          .aggregate(new Passed(new GameSet(), new GameSet()), Passed::add, Passed::addAll);
    } catch (Exception e) {
      // Scala throws checked exceptions undeclared.
      SqlErrors.throwIfExplained("--where", e);
      throw e;
    }
  }

  private record Passed(GameSet all, GameSet asBlack) implements Serializable {
    Passed add(Row row) {
      long id = GameIds.of(row.getInt(0), row.getLong(1));
      all.add(id);
      if (row.getBoolean(2)) {
        asBlack.add(id);
      }
      return this;
    }

    Passed addAll(Passed other) {
      return new Passed(all.addAll(other.all), asBlack.addAll(other.asBlack));
    }
  }
}
