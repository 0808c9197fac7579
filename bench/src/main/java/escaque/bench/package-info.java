/**
 * Times Escaque's commands beside other tools on PGN files, and prints tables of ratios. Start at
 * {@link escaque.bench.Benchmark}.
 */
package escaque.bench;
