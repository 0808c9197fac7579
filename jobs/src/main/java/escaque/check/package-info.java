/**
 * The {@code check} command: local files in; each game's problems out, as text or JSON Lines, with
 * the clean and the rejected games on request. It runs on threads, without Spark. Start at {@link
 * escaque.check.Check}.
 */
package escaque.check;
