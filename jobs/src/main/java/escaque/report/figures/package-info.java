/**
 * The one set of figures behind a report. Everything is a {@link escaque.report.figures.Table}, in
 * both languages, so the terminal, the page, the JSON and the CSV files cannot disagree.
 */
package escaque.report.figures;
