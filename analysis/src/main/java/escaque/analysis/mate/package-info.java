/** Named checkmates. Each is one entry in one of the lists that {@code MatePatterns} joins. */
package escaque.analysis.mate;
