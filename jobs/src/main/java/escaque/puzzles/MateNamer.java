package escaque.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.analysis.mate.MatePattern;
import escaque.analysis.mate.MatePatterns;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.report.figures.Line;
import escaque.rules.Fen;
import escaque.rules.Position;
import escaque.rules.San;
import escaque.text.Language;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names the mate in which a solution ends. */
final class MateNamer {
  private final GameReader reader = new GameReader(ReadOptions.DEFAULT);

  /** The tags that set up a position. */
  static String setUp(Position position) {
    return (position.isChess960() ? "[Variant \"Chess960\"]\n" : "")
        + "[FEN \""
        + Fen.of(position)
        + "\"]\n\n";
  }

  /** Some names depend on how the mate came about, so the game's earlier moves are played too. */
  List<MatePattern> patterns(Line game, int ply, List<Integer> solution) {
    String moves =
        Stream.concat(game.sans(Language.EN).stream().limit(ply), solution.stream().map(San::of))
            .collect(Collectors.joining(" "));
    String pgn = setUp(game.start()) + new Line(game.start(), moves).text(Language.EN) + " *";
    return MatePatterns.in(MatePatterns.of(reader.readFirst(pgn.getBytes(UTF_8))));
  }
}
