/** The Spark jobs that turn a selection of games into a report. */
package escaque.report;
