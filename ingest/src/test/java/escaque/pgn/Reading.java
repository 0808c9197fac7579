package escaque.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.pgn.score.Tag;
import escaque.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads texts for tests. */
final class Reading {
  private Reading() {}

  static <T> List<T> each(byte[] pgn, ReadOptions options, Function<Game, T> view) {
    GameReader reader = new GameReader(options);
    reader.open(pgn);
    List<T> views = new ArrayList<>();
    while (reader.next()) {
      views.add(view.apply(reader.game()));
    }
    return views;
  }

  /** The games of a text, with "; " between them. In the text, {@code ¶} ends a line. */
  static String summaries(String pgn) {
    return String.join("; ", each(bytes(pgn), ReadOptions.DEFAULT, Reading::summary));
  }

  static byte[] bytes(String pgn) {
    return pgn.replace('¶', '\n').getBytes(UTF_8);
  }

  /** The White tag, the moves that replayed and the problems' codes, as far as there are any. */
  static String summary(Game game) {
    StringBuilder summary = new StringBuilder();
    if (game.tags().has(Tag.WHITE)) {
      summary.append(game.tags().value(Tag.WHITE)).append(": ");
    }
    summary.append(game.san());
    for (Problem problem : game.problems()) {
      summary.append(" <").append(problem.code().id()).append('>');
    }
    return summary.toString().replace("  ", " ").strip();
  }
}
