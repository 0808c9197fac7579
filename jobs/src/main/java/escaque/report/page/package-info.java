/**
 * A report's figures in, {@code index.html} out. Start at {@link escaque.report.page.ReportPage},
 * which makes a card of each table. The templates, styles and scripts are in the resources.
 */
package escaque.report.page;
