/**
 * Outputs on any file system that Spark reaches. Start at {@link escaque.output.Outputs}, which
 * passes each through {@link escaque.console.OutputGuard}.
 */
package escaque.output;
