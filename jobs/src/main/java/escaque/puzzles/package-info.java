/**
 * The {@code puzzles} command: games in, a worksheet and its PGN out. {@link
 * escaque.puzzles.PuzzleFinder} runs a {@link escaque.puzzles.PuzzleSearch} over each slice and
 * chooses among what they find; {@link escaque.puzzles.Worksheet} writes the page.
 */
package escaque.puzzles;
