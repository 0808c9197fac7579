/**
 * The quality section: every game in, bad ones and copies too; tables of statuses, problems and
 * mends out. Start at {@link escaque.report.quality.QualityCounters}.
 */
package escaque.report.quality;
