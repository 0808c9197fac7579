/** The overview section: games, results, ratings, lengths, speeds, dates and endings. */
package escaque.report.overview;
