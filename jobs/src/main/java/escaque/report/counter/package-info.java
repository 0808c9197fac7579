/**
 * What tasks count with. Counters hold whole numbers and break every tie, so merging them in any
 * order gives the same report. Start at {@link escaque.report.counter.Counters}.
 */
package escaque.report.counter;
