/** What each move is and threatens: checks and their replies, forks, pins and the like. */
package escaque.analysis.tactics;
