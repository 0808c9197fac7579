/**
 * The rule of docs/duplicates.md: {@link escaque.duplicates.rule.Copy} says whether two games
 * match, and {@link escaque.duplicates.rule.Lookalikes} which of many are kept.
 */
package escaque.duplicates.rule;
