/**
 * Games in; the same games out as PGN, with a UCI engine's evaluations, marks and better lines.
 * Start at {@link escaque.annotate.Annotate}.
 */
package escaque.annotate;
