/** Pure functions of one game. {@link escaque.analysis.GameFacts} gathers the cheap ones. */
package escaque.analysis;
