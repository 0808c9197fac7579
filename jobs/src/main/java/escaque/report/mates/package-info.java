/** The mates section: patterns with their examples, mating pieces and squares, and traps. */
package escaque.report.mates;
