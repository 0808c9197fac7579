/**
 * PGN files as a Spark table, with the database's columns and no import.
 *
 * <pre>{@code
 * spark.read().format("pgn").load("games/").groupBy("opening").count().show();
 * }</pre>
 */
package escaque.source.pgn;
