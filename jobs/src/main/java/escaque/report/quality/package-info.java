/** The quality section: statuses, problems and mends. It alone sees bad games and copies. */
package escaque.report.quality;
