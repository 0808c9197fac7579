/**
 * PGN files as a Spark table, with the database's columns and no import. Start at {@link
 * escaque.source.pgn.PgnScan}, which plans the tasks; {@link escaque.source.pgn.PgnRows} reads
 * each.
 *
 * <pre>{@code
 * spark.read().format("pgn").load("games/").groupBy("opening").count().show();
 * }</pre>
 */
package escaque.source.pgn;
