/**
 * Descriptive notation, in English and Spanish. {@link escaque.rules.descriptive.DescriptiveParser}
 * turns text into a written move, {@link escaque.rules.descriptive.LineSearch} chooses among the
 * moves that fit by how the score goes on, and {@link escaque.rules.descriptive.DescriptiveWriter}
 * spells a move for messages.
 */
package escaque.rules.descriptive;
