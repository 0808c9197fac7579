/**
 * Writes stored games back out, in input order. {@link escaque.export.Export} shares them among
 * tasks, and chooses how their text reaches a stream, a file or a folder.
 */
package escaque.export;
