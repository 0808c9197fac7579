/** The tactics section: what every move of every game does. */
package escaque.report.tactics;
