package escaque.annotate;

import static escaque.select.Scores.export;
import static escaque.select.Scores.game;
import static escaque.select.Scores.imported;
import static escaque.select.Scores.succeeds;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Jvm;
import escaque.cli.Main;
import escaque.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class AnnotateTest {
  private static final String TWO_GAMES =
      game("White=Ana; Black=Luis", "1. d4 d5") + game("White=Eva; Black=Max", "1. e4 e5");

  @TempDir Path folder;
  @TempDir Path outputs;

  @Test
  void writesEvaluationsMarksAndBetterLinesAmongPeoplesNotes() throws IOException {
    String moves = "{Start} 1. e4 {[%eval 0.3] [%clk 0:05:00]} e5 $14 {Solid} (1... c5) 2. Qh5";
    String pgn = annotated(game("White=Ana", moves) + game("White=Eva", "1. e3 e6 2. Qh5!"));

    assertThat(pgn.replace('\n', ' '))
        .isEqualTo(
            """
            [White "Ana"] [EvalEngine "Fake 1, 9 nodes"]  { Start } \
            1. e4 { [%eval 0.0] [%prior_eval 0.3] [%clk 0:05:00] } \
            1... e5 $14 { [%eval 0.0] } { Solid } ( 1... c5 ) \
            2. Qh5 $4 { [%eval -4.0] } { Engine: Blunder (??). a3 was best. } \
            ( { Engine } 2. a3 a6 ) *  \
            [White "Eva"] [EvalEngine "Fake 1, 9 nodes"]  \
            1. e3 { [%eval 0.0] } 1... e6 { [%eval 0.0] } \
            2. Qh5 $1 { [%eval -4.0] } { Engine: Blunder. a3 was best. } \
            ( { Engine } 2. a3 a6 ) *  \
            """);
    assertThat(annotated(pgn)).as("annotated again").isEqualTo(pgn);
    assertThat(annotated(annotated(pgn, "--lang", "es"))).isEqualTo(pgn);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1. e4 e5 2. Qh5",
        "1. e4 {+0.90/22 1.9s} e5 {-0.80/20 1.1s} 2. Qh5 {+0.10/22 1.9s}",
        "1. e4 {[%eval 25,18]} e5 {[%eval 30,18]} 2. Qh5 {[%eval 5,18]}"
      })
  void importedTheyAreTheRicherCopies(String moves) throws IOException {
    annotated(game("White=Ana; Black=Luis", moves));
    Path database = folder.resolve("db");
    succeeds("import", folder.resolve("in.pgn"), out(), "--db", database);

    assertThat(export(database, "--format", "jsonl").out())
        .hasLineCount(1)
        .contains("\"evals\":[0,0,-400],\"eval_source\":\"analysis\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--keep-duplicates", "--master=local[2]"})
  void aSharedPositionIsSearchedOnceAndNoTextReachesTheEngine(String option) throws IOException {
    FakeEngine engine = FakeEngine.in(folder);
    String pgn =
        game("White=quit", "1. Nf3 Nf6 2. Nc3 {\nquit\n}")
            + game("White=go infinite", "1. Nc3 Nf6 2. Nf3");

    assertThat(annotate(engine, pgn, option).err())
        .endsWith("Annotated 2 games with Fake 1, 9 nodes; marked 0 moves.\n");
    assertThat(engine.positions()).hasSize(6).doesNotHaveDuplicates();
    assertThat(engine.commands())
        .allMatch(
            line -> line.matches("uci|ucinewgame|isready|go nodes 9|position fen [^ ]+( \\S+){5}"));
    assertThat(engine.isRunning()).isFalse();
    assertThat(outputs.toFile().list()).containsExactly("out.pgn");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          exit 1                                           | it crashed
          sleep 100 & echo $! >>"$0.pids"; wait            | it did not answer in time
          while :; do echo info depth 1; done              | it did not answer in time
          echo info score cp 1; echo bestmove e2e5; continue | it answered with no legal move
          echo info score cp x; echo bestmove a7a6; continue | it gave no evaluation
          """)
  void aFaultCostsOneEvaluationOfANamedGame(String fault, String reason) throws IOException {
    FakeEngine engine = FakeEngine.in(folder, FakeEngine.AFTER_D4, fault);
    Run run = annotate(engine, TWO_GAMES, "--timeout", 2);

    assertThat(run.err())
        .contains("in.pgn, game 1 (Ana - Luis): the engine failed after half-move 1: " + reason)
        .contains("missing in 1 game;");
    assertThat(out()).content().contains("1. d4 d5 { [%eval 0.0] }", "1. e4 { [%eval 0.0] }");
    assertThat(engine.isRunning()).isFalse();
  }

  @Test
  void aPassingFaultCostsNothing() throws IOException {
    String once = "[ -e \"$0.done\" ] || { touch \"$0.done\"; exit 1; }";
    annotate(FakeEngine.in(folder, FakeEngine.AFTER_D4, once), TWO_GAMES);

    assertThat(Files.readString(out())).isEqualTo(annotated(TWO_GAMES));
  }

  @Test
  void anEngineThatNeverWorksStopsTheRun() throws IOException {
    assertThat(annotate(FakeEngine.in(folder, "*", "exit 1"), TWO_GAMES).err())
        .endsWith("fails on every position: it crashed\n");
    assertThat(annotate(new FakeEngine(Path.of("/bin/sh")), TWO_GAMES, "--timeout", 1).err())
        .contains("does not work as a UCI engine");
    assertThat(annotate(new FakeEngine(Path.of("no-such-engine")), TWO_GAMES).err())
        .contains("apt install stockfish")
        .hasLineCount(1);
    assertThat(out()).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"KILL", "TERM"})
  void anInterruptedRunResumes(String signal) throws Exception {
    String whole = annotated(TWO_GAMES);
    Files.delete(out());
    String stop = "kill -" + signal + " $PPID; read -r line; exit";
    FakeEngine first =
        FakeEngine.in(Files.createDirectory(folder.resolve("first")), "*4p3/4P3*", stop);
    Jvm.of("-XX:ActiveProcessorCount=1", Main.class, arguments(first)).start().waitFor();
    assertThat(out()).doesNotExist();

    FakeEngine second = FakeEngine.in(Files.createDirectory(folder.resolve("second")));
    assertThat(annotate(second, TWO_GAMES).err()).contains("Resuming: 4 of 5 positions are done.");
    assertThat(second.positions()).hasSize(1);
    assertThat(out()).hasContent(whole);
    assertThat(outputs.toFile().list()).containsExactly("out.pgn");
    assertThat(first.isRunning()).isFalse();
  }

  @Test
  void takesADatabaseAndFilters() throws IOException {
    Path database = imported(folder, TWO_GAMES + game("White=Eva", "1. Ke2"));
    Path engine = FakeEngine.in(folder).program();
    Run run =
        Run.escaque(
            "annotate", "--db", database, "--player", "Eva", "--engine", engine, "--out", "-");

    assertThat(run.out()).contains("1. e4 { [%eval 0.0] }").doesNotContain("Ana");
    assertThat(run.err())
        .contains("Annotated 1 game with Fake 1, 100000 nodes", "left out 1 bad game");
  }

  @Test
  void anInputIsNotOverwritten() throws IOException {
    Path input = Files.writeString(out(), TWO_GAMES);

    assertThat(
            Run.escaque(
                    "annotate", input, "--out", input, "--engine", FakeEngine.in(folder).program())
                .err())
        .contains("is one of the inputs");
  }

  private String annotated(String pgn, Object... options) throws IOException {
    assertThat(annotate(FakeEngine.in(folder), pgn, options).status()).isZero();
    return Files.readString(out());
  }

  @Test
  void theLargestLimitOfNodesIsTaken() throws IOException {
    Path pgn = Files.writeString(folder.resolve("in.pgn"), TWO_GAMES);
    Path engine = FakeEngine.in(folder).program();
    succeeds("annotate", pgn, "--out", out(), "--engine", engine, "--nodes", Long.MAX_VALUE);

    assertThat(out()).content().contains(Long.MAX_VALUE + " nodes", "[%eval 0.0]");
  }

  private Run annotate(FakeEngine engine, String pgn, Object... options) throws IOException {
    Files.writeString(folder.resolve("in.pgn"), pgn);
    return Run.escaque(Stream.concat(Stream.of(arguments(engine)), Stream.of(options)).toArray());
  }

  private Object[] arguments(FakeEngine engine) {
    return new Object[] {
      "annotate",
      folder.resolve("in.pgn"),
      "--out",
      out(),
      "--engine",
      engine.program(),
      "--nodes",
      9
    };
  }

  private Path out() {
    return outputs.resolve("out.pgn");
  }
}
