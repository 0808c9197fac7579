package escaque.annotate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import escaque.cli.Run;
import escaque.rules.Color;
import escaque.rules.Fen;
import escaque.rules.Position;
import escaque.testing.TestGames;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against the real engine, at few nodes. */
class StockfishTest {
  private static final Path STOCKFISH = Path.of("/usr/games/stockfish");
  private static final int NODES = 2000;
  private static final String GAMES =
      """
      [White "Scholar"]

      1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0

      [Variant "Chess960"]
      [FEN "nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq - 0 1"]

      1. Ng3 Ng6 2. O-O O-O *

      """;

  @TempDir Path folder;

  @Test
  void evaluationsAreThoseThatItGivesWhenAskedDirectly() throws IOException {
    assumeTrue(Files.isExecutable(STOCKFISH), "needs Debian's stockfish");
    Path in = Files.writeString(folder.resolve("in.pgn"), GAMES);
    Run run = Run.escaque("annotate", in, "--out", "-", "--nodes", NODES, "--engine", STOCKFISH);
    List<String> asked = new ArrayList<>();
    Process engine = new ProcessBuilder(STOCKFISH.toString()).start();
    try (PrintStream commands = new PrintStream(engine.getOutputStream(), true, UTF_8);
        BufferedReader answers = engine.inputReader(UTF_8)) {
      TestGames.forEach(
          in,
          game -> {
            for (int ply = 1; ply <= game.plies() - (game.endsInMate() ? 1 : 0); ply++) {
              asked.add(ask(game.positionAfter(ply), commands, answers));
            }
          });
    }

    assertThat(
            Pattern.compile("%eval (.*?)]").matcher(run.out()).results().map(eval -> eval.group(1)))
        .hasSize(10)
        .containsExactlyElementsOf(asked);
    assertThat(run.out().replace('\n', ' '))
        .contains("3... Nf6 $4 { [%eval #1] } { Engine: Blunder");
  }

  private static String ask(Position position, PrintStream commands, BufferedReader answers) {
    commands.println("setoption name UCI_Chess960 value " + position.isChess960());
    commands.println("ucinewgame\nposition fen " + Fen.of(position) + "\ngo nodes " + NODES);
    String[] score =
        answers
            .lines()
            .takeWhile(line -> !line.startsWith("bestmove"))
            .filter(line -> line.contains(" score "))
            .reduce((earlier, later) -> later)
            .orElseThrow()
            .replaceFirst(".* score ", "")
            .split(" ", -1);
    int forWhite = Integer.parseInt(score[1]) * (position.turn() == Color.WHITE ? 1 : -1);
    return score[0].equals("mate") ? "#" + forWhite : String.valueOf(forWhite / 100.0);
  }
}
