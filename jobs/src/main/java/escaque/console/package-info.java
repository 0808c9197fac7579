/**
 * What every command needs for its output: messages, progress, text that cannot drive a terminal or
 * a spreadsheet, and files on this machine that appear whole. It knows no Spark. Start at {@link
 * escaque.console.Console} and {@link escaque.console.OutputFile}.
 */
package escaque.console;
