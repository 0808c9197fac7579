/**
 * The {@code sql} command: statements in, rows out as text or Parquet. Start at {@link
 * escaque.query.Query}.
 */
package escaque.query;
