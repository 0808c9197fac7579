/**
 * Who played. {@link escaque.people.PlayerName} reads one name as its words, with {@link
 * escaque.people.Respelling} to even out transliterations.
 */
package escaque.people;
