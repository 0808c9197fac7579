package escaque.puzzles;

import escaque.analysis.mate.MatePattern;
import escaque.analysis.solver.MateSolver;
import escaque.analysis.solver.Solution;
import escaque.pgn.score.GameDate;
import escaque.report.figures.Line;
import escaque.report.game.GameHeader;
import escaque.report.html.GameOrigin;
import escaque.rules.Color;
import escaque.rules.Fen;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.rules.San;
import escaque.text.Language;
import escaque.text.Phrase;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A chosen puzzle with its solution.
 *
 * @param position with its move counters set back, so that the solution starts at move 1
 * @param played the game's moves
 * @param pattern the name of the mate in which the solution ends
 */
record SolvedPuzzle(
    PuzzleCandidate candidate,
    String file,
    Position position,
    List<Integer> played,
    Solution solution,
    @Nullable MatePattern pattern) {

  static SolvedPuzzle of(
      PuzzleCandidate candidate,
      String file,
      PuzzleRequest request,
      MateSolver solver,
      MateNamer namer) {
    Line game = candidate.game().line();
    List<Integer> played = game.played();
    Position reached = game.start().copy();
    played.subList(0, candidate.ply()).forEach(reached::play);
    String fen = Fen.epd(reached) + " 0 1";
    Position position = reached.isChess960() ? Fen.parseChess960(fen) : Fen.parse(fen);
    int key = solver.keys(position, candidate.length())[0];
    Solution solution =
        Solution.of(solver, position, key, played.subList(candidate.ply(), played.size()));
    List<String> wanted = request.patterns();
    MatePattern pattern =
        namer.patterns(game, candidate.ply(), solution.mainLine()).stream()
            .filter(one -> wanted.isEmpty() ? !one.isProblemTerm() : wanted.contains(one.id()))
            .findFirst()
            .orElse(null);
    return new SolvedPuzzle(candidate, file, position, played, solution, pattern);
  }

  boolean isWhiteToMove() {
    return position.turn() == Color.WHITE;
  }

  Phrase task() {
    return isWhiteToMove()
        ? Phrase.of("White mates in {0}", "Blancas dan mate en {0}", candidate.length())
        : Phrase.of("Black mates in {0}", "Negras dan mate en {0}", candidate.length());
  }

  String mainLine(Language language) {
    return text(position, solution.mainLine(), language);
  }

  /** Each starts with another defence to the first move. */
  List<String> variations(Language language) {
    Position attacked = Solution.after(position, solution.mainLine().get(0));
    return solution.variations().stream().map(line -> text(attacked, line, language)).toList();
  }

  /** The move before the position, or {@link Move#NONE} if the game starts there. */
  int lastMove() {
    return candidate.ply() == 0 ? Move.NONE : played.get(candidate.ply() - 1);
  }

  /** A move of the game with its number, as in {@code 23...Kh8}. */
  Phrase gameMove(int index) {
    Position before = candidate.game().line().start();
    played.subList(0, index).forEach(before::play);
    List<Integer> move = List.of(played.get(index));
    return new Phrase(text(before, move, Language.EN), text(before, move, Language.ES));
  }

  Phrase fate() {
    return switch (candidate.fate()) {
      case PLAYED -> new Phrase("Found in the game.", "Se vio en la partida.");
      case MISSED ->
          Phrase.of(
              "Missed: the game went {0}.", "No se vio: se jugó {0}.", gameMove(candidate.ply()));
      case UNPLAYED -> new Phrase("The game ended here.", "La partida terminó aquí.");
    };
  }

  GameOrigin origin(Language language) {
    GameHeader game = candidate.game().header();
    return GameOrigin.of(
        GameOrigin.player(game.white(), Objects.requireNonNullElse(game.whiteRating(), 0)),
        GameOrigin.player(game.black(), Objects.requireNonNullElse(game.blackRating(), 0)),
        game.event(),
        game.site(),
        GameDate.parse(Objects.requireNonNullElse(game.date(), "")),
        GameOrigin.place(file, game.number(), game.line()).in(language));
  }

  private static String text(Position start, List<Integer> moves, Language language) {
    return new Line(start, moves.stream().map(San::of).collect(Collectors.joining(" ")))
        .text(language);
  }
}
