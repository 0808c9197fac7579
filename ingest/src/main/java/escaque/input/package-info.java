/**
 * Finds the files that the user means, and cuts them into splits that can be read apart.
 *
 * <pre>{@code
 * for (Input input : Inputs.find(storage, List.of("games"), skipped)) {
 *   for (Split split : Splits.plan(storage, input, options, 64 << 20)) {
 *     try (SplitReader games = new SplitReader(storage, split, options, reader, progress)) {
 *       while (games.next()) { ... reader.game() ... }
 *       Extent extent = games.extent(); // add these up to number games and lines in the file
 *     }
 *   }
 * }
 * }</pre>
 *
 * <p>An <i>input</i> is one text, and a <i>split</i> is the range of it that one task reads. {@code
 * packing} unpacks the bytes, and {@code format} turns what is not PGN into text for the reader.
 */
package escaque.input;
