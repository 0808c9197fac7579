/**
 * A database's file operations and its writer's lock, on a local disk or through Hadoop. A path
 * comes in, and a {@link escaque.store.fs.Folder} goes out; start there.
 */
package escaque.store.fs;
