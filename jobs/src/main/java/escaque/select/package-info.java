/**
 * Chooses the games that a command works on: {@link escaque.select.Filters} say which are wanted,
 * {@link escaque.select.Duplicates} which are copies, and {@link escaque.select.Selection} applies
 * both to a database.
 */
package escaque.select;
