/**
 * A game that ends in checkmate in, the names of its mate out. Start at {@link
 * escaque.analysis.mate.MatePatterns}, which joins the lists of patterns. Each pattern is one entry
 * of a list, and tests a {@link escaque.analysis.mate.Mate}.
 */
package escaque.analysis.mate;
