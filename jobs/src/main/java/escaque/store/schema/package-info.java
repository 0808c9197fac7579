/** The columns of a game's row. To add one, start at {@link escaque.store.schema.Column}. */
package escaque.store.schema;
