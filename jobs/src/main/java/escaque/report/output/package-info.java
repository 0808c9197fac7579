/**
 * A report's figures in; the terminal's summary, and a folder with the page, JSON and CSV files,
 * out. Start at {@link escaque.report.output.ReportFiles} and {@link
 * escaque.report.output.TerminalSummary}.
 */
package escaque.report.output;
