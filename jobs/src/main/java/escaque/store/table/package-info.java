/**
 * Which files make up a database, and how that changes. The {@link escaque.store.table.Manifest}
 * lists them all, a {@link escaque.store.table.Database} is one state of it, and a {@link
 * escaque.store.table.Change} becomes the next when the manifest is replaced.
 */
package escaque.store.table;
