/**
 * Plain words around a score in, tags and results out: {@link escaque.pgn.prose.Heading} reads the
 * lines above it, and {@link escaque.pgn.prose.ClosingWords} those that end it. What is not sure is
 * left as text.
 */
package escaque.pgn.prose;
