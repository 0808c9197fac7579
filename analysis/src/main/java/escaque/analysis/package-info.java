/**
 * A game in; its opening, ending, speed, mate patterns and annotations out. Start at {@link
 * escaque.analysis.GameFacts}, which gathers what is cheap enough to find at import.
 */
package escaque.analysis;
