/**
 * What the sections of a report share. Each section has a package of its own, with a record of
 * {@link escaque.report.section.SectionCounters} and the classes that turn them into tables.
 */
package escaque.report.section;
