/**
 * The stored index by which a game finds those that may be its copies, with no row read. Start at
 * {@link escaque.duplicates.index.CopyKey}, then {@link escaque.duplicates.index.IndexUpdate}.
 */
package escaque.duplicates.index;
