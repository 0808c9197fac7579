/**
 * The names of a database's players and events. Nothing is indexed: {@link
 * escaque.names.StoredNames} reads the name columns when asked, and hands them to {@code
 * escaque.people} with the user's {@link escaque.names.AliasFile}.
 */
package escaque.names;
