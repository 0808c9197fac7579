/**
 * Unpacks compressed bytes, giving up all the text before a cut and telling a cut from a clean end.
 * It knows nothing of games. Start at {@link escaque.input.packing.Packing}.
 */
package escaque.input.packing;
