/**
 * Glyphs, comments, clocks and evaluations, and the marks that follow from them. Start at {@code
 * Annotations}, which reads a game into a number for each move; {@code Judgement} marks moves by
 * those numbers.
 */
package escaque.analysis.annotation;
