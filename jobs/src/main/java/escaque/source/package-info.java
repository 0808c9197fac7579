/**
 * Spark's data sources: {@code pgn} reads PGN files, and {@code escaque} a database. This package
 * holds what the two share.
 */
package escaque.source;
