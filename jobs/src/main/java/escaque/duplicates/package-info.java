/**
 * Finds which games are copies of others when games arrive or leave, and stores the answer. Start
 * at {@link escaque.duplicates.DuplicateSearch}. The package {@code index} brings together the few
 * games that may be copies, and {@code rule} decides among them.
 */
package escaque.duplicates;
