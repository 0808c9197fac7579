/** Writes a report's figures: in the terminal, and as a page, JSON and CSV files in a folder. */
package escaque.report.output;
