/**
 * What each move is and threatens: checks and their replies, forks, pins and the like. Start at
 * {@code Tactics}, which plays a move and gives its motifs. {@code Exchange} says what a capture
 * wins, and {@code Replies} whether the opponent can prevent it.
 */
package escaque.analysis.tactics;
