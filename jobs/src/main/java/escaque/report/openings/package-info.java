/** The openings section: how often each opening is played, how it scores, and its trend. */
package escaque.report.openings;
