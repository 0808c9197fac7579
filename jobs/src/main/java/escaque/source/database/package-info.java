/**
 * A database as the Spark tables {@code games}, {@code moves} and {@code problems}, read through
 * the store's own reader.
 *
 * <pre>{@code
 * spark.read().format("escaque").option("table", "moves").load("chess").groupBy("phase").count();
 * }</pre>
 *
 * <p>A task steps through games ({@link escaque.source.database.CurrentGame}), and each table makes
 * some rows of a game ({@link escaque.source.database.TableKind}). A value is worked out only when
 * Spark asks for it.
 */
package escaque.source.database;
