/**
 * Compressed bytes and archives in, their text out. It knows nothing of games. A file that is cut
 * off gives all its text before the cut, and then an exception. Start at {@link
 * escaque.input.packing.Packing} for one file, and {@link escaque.input.packing.Archive} for
 * several.
 */
package escaque.input.packing;
