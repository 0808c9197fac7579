/**
 * Spark's data sources: {@link escaque.source.pgn} reads files of games as the format {@code pgn},
 * and {@link escaque.source.database} reads a database as the format {@code escaque}.
 */
package escaque.source;
