/**
 * Opening names, found from positions and never from tags. Start at {@code OpeningBook}, which
 * names a game; {@code StandardTables} and {@code LichessTables} fill it, and {@code
 * OpeningFamilies} and {@code Variations} give the Spanish names.
 */
package escaque.analysis.opening;
