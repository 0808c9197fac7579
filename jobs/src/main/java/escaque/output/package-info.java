/**
 * Text or tables in; a file or a folder out, on any file system that Spark reaches, which appears
 * only when it is whole. Tasks write through {@link escaque.output.Staging}. Start at {@link
 * escaque.output.Outputs}, which passes each through {@link escaque.console.OutputGuard}.
 */
package escaque.output;
