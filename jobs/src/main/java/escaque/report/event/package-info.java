/**
 * The event section: the games of one event in, its standings and crosstable out. Start at {@link
 * escaque.report.event.EventCounters}; {@link escaque.report.event.SingleEvent} decides whether a
 * report has the section.
 */
package escaque.report.event;
