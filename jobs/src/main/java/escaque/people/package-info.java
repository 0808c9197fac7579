/**
 * Who played, with no knowledge of the store. {@link escaque.people.PlayerName} reads one name,
 * {@link escaque.people.Identities} makes people of a database's spellings, and {@link
 * escaque.people.PlayerChoice} says which of them a typed name means.
 */
package escaque.people;
