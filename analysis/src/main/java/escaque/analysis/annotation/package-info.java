/** Glyphs, comments, clocks and evaluations, and the marks that follow from them. */
package escaque.analysis.annotation;
