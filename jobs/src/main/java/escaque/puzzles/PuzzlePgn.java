package escaque.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.Console;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.pgn.score.GameDate;
import escaque.pgn.score.Result;
import escaque.pgn.write.PgnWriter;
import escaque.report.game.GameHeader;
import escaque.report.html.GameOrigin;
import escaque.rules.Fen;
import escaque.rules.Notation;
import escaque.text.Language;
import escaque.text.Utf8Buffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The puzzles as PGN: a game from each position, with the solution as its moves. */
final class PuzzlePgn {
  private PuzzlePgn() {}

  /** The language is that of the titles and comments. Other programs need English moves. */
  static String of(List<SolvedPuzzle> puzzles, Language language) {
    Utf8Buffer text = new Utf8Buffer();
    PgnWriter pgn = new PgnWriter(text, Notation.ENGLISH);
    GameReader reader = new GameReader(ReadOptions.DEFAULT);
    int number = 0;
    for (SolvedPuzzle puzzle : puzzles) {
      Result result = puzzle.isWhiteToMove() ? Result.WHITE_WINS : Result.BLACK_WINS;
      writeTags(pgn, puzzle, ++number + ". " + puzzle.task().in(language), result);
      pgn.movetext(
          reader.readFirst((MateNamer.setUp(puzzle.position()) + moves(puzzle)).getBytes(UTF_8)));
      GameOrigin origin = puzzle.origin(language);
      pgn.comment(
          Console.inert(
              puzzle.fate().in(language)
                  + ' '
                  + (origin.occasion() + " (" + origin.place() + ")").strip()));
      pgn.result(result);
    }
    return text.toString();
  }

  private static void writeTags(PgnWriter pgn, SolvedPuzzle puzzle, String title, Result result) {
    GameHeader game = puzzle.candidate().game().header();
    pgn.tag("Event", title);
    pgn.tag("Site", GameOrigin.player(game.site(), 0));
    pgn.tag("Date", GameDate.text(GameDate.parse(Objects.requireNonNullElse(game.date(), ""))));
    pgn.tag("Round", "-");
    pgn.tag("White", GameOrigin.player(game.white(), 0));
    pgn.tag("Black", GameOrigin.player(game.black(), 0));
    pgn.tag("Result", result.marker());
    if (puzzle.position().isChess960()) {
      pgn.tag("Variant", "Chess960");
    }
    pgn.tag("SetUp", "1");
    pgn.tag("FEN", Fen.of(puzzle.position()));
    // A Lichess study names and turns its chapter by these two.
    pgn.tag("ChapterName", title);
    pgn.tag("Orientation", puzzle.isWhiteToMove() ? "white" : "black");
  }

  /** The variations follow the first defence, whose place they take. */
  private static String moves(SolvedPuzzle puzzle) {
    List<String> tokens = new ArrayList<>(List.of(puzzle.mainLine(Language.EN).split(" ", -1)));
    List<String> variations =
        puzzle.variations(Language.EN).stream().map(line -> "(" + line + ")").toList();
    tokens.addAll(Math.min(2, tokens.size()), variations);
    return String.join(" ", tokens) + " *";
  }
}
