/**
 * Turns a selection of games into a report. {@link escaque.report.Reporter} runs the passes of
 * {@link escaque.report.ReportJobs}, in which each section's package counts the games, and then has
 * the sections make the tables of {@code figures}.
 */
package escaque.report;
