/**
 * Chooses the games that a command works on. {@link escaque.select.Filters} say which are wanted,
 * {@link escaque.select.Selection} applies them where a task reads its rows, and {@link
 * escaque.select.ImportFilter} where it reads a file.
 */
package escaque.select;
