/**
 * A command line in, an exit status out. Each command reads its flags and calls the package that
 * does its work. Start at {@link escaque.cli.Main}; {@link escaque.cli.Failures} words every error.
 */
package escaque.cli;
