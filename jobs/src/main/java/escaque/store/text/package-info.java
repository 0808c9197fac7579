/**
 * Stored rows in, PGN out, for exports and to read a game again. Start at {@link
 * escaque.store.text.PgnGames}.
 */
package escaque.store.text;
