/** A database's file operations and its writer's lock, on a local disk or through Hadoop. */
package escaque.store.fs;
