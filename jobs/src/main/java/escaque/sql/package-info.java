/**
 * What Escaque adds to Spark SQL and takes from it, for {@code sql} and {@code --where} alike: the
 * chess functions, and the check that a user's SQL only reads. Start at {@link
 * escaque.sql.ChessSession}.
 */
package escaque.sql;
