package escaque.annotate;

import escaque.store.rows.Rows;
import escaque.store.schema.Column;
import escaque.text.Phrase;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the engine did with some games.
 *
 * @param marked the inaccuracies, mistakes and blunders
 * @param incomplete the games with a position on which it failed
 * @param failures a line that names each of the first of those
 */
record Findings(long marked, long incomplete, List<Phrase> failures) implements Serializable {
  static final Findings NONE = new Findings(0, 0, List.of());

  private static final int MOST_NAMED = 20;

  /** Of the current row's game, which has these results from its start on. */
  static Findings of(Rows rows, int marked, List<@Nullable SearchResult> results) {
    for (int ply = 0; ply < results.size(); ply++) {
      SearchResult result = results.get(ply);
      if (result != null && result.isFailure()) {
        Phrase line =
            Phrase.of(
                "{0}, game {1} ({2} - {3}): the engine failed after half-move {4}: {5}",
                "{0}, partida {1} ({2} - {3}): el motor falló tras la media jugada {4}: {5}",
                String.valueOf(rows.values(Column.SOURCE).text()),
                rows.values(Column.GAME).longInteger(),
                Objects.toString(rows.values(Column.WHITE).text(), "?"),
                Objects.toString(rows.values(Column.BLACK).text(), "?"),
                ply,
                String.valueOf(result.failure()));
        return new Findings(marked, 1, List.of(line));
      }
    }
    return new Findings(marked, 0, List.of());
  }

  Findings plus(Findings other) {
    return new Findings(
        marked + other.marked,
        incomplete + other.incomplete,
        Stream.concat(failures.stream(), other.failures.stream()).limit(MOST_NAMED).toList());
  }
}
