/** The annotations section: the glyphs that people wrote, and the errors that evaluations show. */
package escaque.report.annotations;
