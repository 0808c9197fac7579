/**
 * The rule of docs/duplicates.md. {@link escaque.duplicates.rule.Copy} says whether two games
 * match, and {@link escaque.duplicates.rule.Lookalikes} which of many are kept. Among those, {@link
 * escaque.duplicates.rule.NearCopies} folds what {@link escaque.duplicates.rule.NearMatch} finds to
 * be one game despite a fault.
 */
package escaque.duplicates.rule;
