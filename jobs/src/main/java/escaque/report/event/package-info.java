/** The event section: the standings and crosstable of a report on one event. */
package escaque.report.event;
