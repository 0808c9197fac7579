/** The jobs that put a change's files of games together, from new rows or from those that stay. */
package escaque.store.write;
