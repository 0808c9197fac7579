/**
 * Writes stored games back out. Tasks turn slices of the database into compressed blocks of text,
 * and the driver writes the blocks in input order, with only a few under way at once.
 */
package escaque.export;
