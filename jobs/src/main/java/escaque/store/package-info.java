/**
 * The database, as docs/database.md specifies it. From the bottom up: {@code fs} has its file
 * operations, {@code codec} reads and writes Parquet, {@code schema} names the columns, {@code
 * cells} fills them from a game, {@code rows} reads and writes ranges of rows, {@code text} gives a
 * row back as PGN, and {@code table} knows which files belong and commits changes.
 */
package escaque.store;
