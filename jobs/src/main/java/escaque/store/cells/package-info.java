/**
 * Turns a game that has been read into column values. Start at {@link escaque.store.cells.GameRow}.
 */
package escaque.store.cells;
