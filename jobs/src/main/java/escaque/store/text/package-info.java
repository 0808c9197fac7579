/** Gives a stored row back as PGN, for exports and to read it again. */
package escaque.store.text;
