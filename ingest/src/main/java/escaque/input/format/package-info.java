/**
 * Turns tables, JSON feeds and Word documents into text for the one game reader. Unpacked bytes
 * come in. What goes out is plain text for a document, and otherwise a {@link
 * escaque.input.format.RowText}: a small PGN for each row. Start at {@link
 * escaque.input.format.FileFormat}.
 */
package escaque.input.format;
