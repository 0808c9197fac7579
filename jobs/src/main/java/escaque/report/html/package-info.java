/**
 * What the report and the worksheet share: a page in one file, and boards and games in the form
 * that its script reads. Start at {@link escaque.report.html.OfflinePage}.
 */
package escaque.report.html;
