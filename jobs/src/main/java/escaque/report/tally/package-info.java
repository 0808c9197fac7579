/**
 * Each section's counters, and the tables made from them. A tally is filled on an executor and
 * merged with others in any order, so it holds only whole numbers and examples with a total order.
 */
package escaque.report.tally;
