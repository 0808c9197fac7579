/**
 * Reads and writes ranges of stored games. A task opens a {@link escaque.store.rows.Slice} and
 * steps through its {@link escaque.store.rows.Rows}; {@link escaque.store.rows.GameFileWriter}
 * writes them.
 */
package escaque.store.rows;
