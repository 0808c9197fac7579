package escaque.pgn;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.problem.ScoreStyle;
import escaque.problem.Status;
import escaque.rules.Move;
import escaque.rules.Moves;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.San;
import escaque.testing.TestFiles;
import escaque.testing.TestGames;
import escaque.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Descriptive notation. {@code ¶} ends a line. */
class DescriptiveTest {
  private static final int GAMES = 2000;
  private static final GameReader READER = new GameReader(ReadOptions.DEFAULT);

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1. P-K4 P-K4 2. Kt-KB3 N-QB3 3. B-Kt5 P-QR3                  | e4 e5 Nf3 Nc6 Bb5 a6
          1. P - K 4  P - K 4 2. Kt - K B 3 P - Q 4 3. P x P Q x P     | e4 e5 Nf3 d5 exd5 Qxd5
          1 P–K4 P–Q4 2 P×P Q×P 3 N–QB3 Q–K4 ch 4 B–K2                 | e4 d5 exd5 Qxd5 Nc3 Qe5+ Be2
          1. P to K4, P to KB3; 2. P to Q4, P to KKt4; 3. Q to R5 mate | e4 f6 d4 g5 Qh5#
          1. P4R P4R¶2. C3AR C3AD¶3. A4A A4A¶4. 0-0 C3A                | e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6
          1. P 4 R, P 4 D; 2. P x P, D x P; 3. C 3 A D, D 4 R j.       | e4 d5 exd5 Qxd5 Nc3 Qe5+
          1. P4R C3AR 2. P3D CxP 3. PxC(R)                             | e4 Nf6 d3 Nxe4 dxe4
          1. P4R P4R 2. A4A A4A 3. AxP+ RxA 4. P4D R1A 5. PxA          | e4 e5 Bc4 Bc5 Bxf7+ Kxf7 d4 Kf8 dxc5
          1. P4R P4AR 2. PxP R2A 3. P6A RxP                            | e4 f5 exf5 Kf7 f6 Kxf6
          1. P-KR4 P-KN4 2. PxP P-KR3 3. RxP                           | h4 g5 hxg5 h6 Rxh6
          1. P-Q4 P-Q4 2. N-KB3 N-KB3 3. QN-Q2 N(B3)-Q2 4. N/2-N3      | d4 d5 Nf3 Nf6 Nbd2 Nfd7 Nb3
          1. P4D P4D 2. C3AR C3AR 3. CD2D C(3A)2D 4. C(2)3C            | d4 d5 Nf3 Nf6 Nbd2 Nfd7 Nb3
          1. P-K4 P-K3 2. P-K5 P-Q4 3. PxP e.p. BPxP                   | e4 e6 e5 d5 exd6 cxd6
          1. P-QR4 P-QN4 2. PxP B-N2 3. P-N6 B-B3 4. PxRP B-N2 5. PxN(Q) | a4 b5 axb5 Bb7 b6 Bc6 bxa7 Bb7 axb8=Q
          [FEN "7k/4P3/8/8/8/8/8/K7 w"] 1. P-K8=Rch K-Kt2 *            | e8=R+ Kg7
          [FEN "7k/4P3/8/8/8/8/8/K7 w"] 1. P8R(D)+ R2C *               | e8=Q+ Kg7
          [FEN "r3k2r/8/8/8/8/8/8/R3K2R w KQkq"] 1. Castles QR Castles 2. K-Ktsq * | O-O-O O-O Kb1
          1. P-K4 P-K4 (1... P-B4 2. N-KB3 P-B5 3. BxP) 2. N-K2        | e4 e5 Ne2
          1. e4 d5 2. PxP QxP                                          | e4 d5 exd5 Qxd5
          1. P-K4 P-B4 2. PxP                                          | e4 f5 exf5
          1. P-K4 P-B4 2. N-K2                                         | e4 c5 Ne2 <ambiguous-score>
          1. P-K4 P-Q3 2. P-Q4 P-K3 3. B-N5ch                          | e4 d6 d4 e6 Bb5+
          1. P-K4 P-Q3 2. P-Q4 P-K3 3. B-N5                            | e4 d6 d4 e6 Bb5+ <ambiguous-score>
          1. P-K4 P-Q3 2. P-Q4 P-K3 3. B-N5 Q-K2 4. B-N5ch             | e4 d6 d4 e6 Bg5 Qe7 Bb5+
          1. P-K4 P-K4 2. C3AR                                         | e4 e5 <unreadable-move>
          1. P-K4 P-K4 2. N-QB3 3. P-Q4                                | e4 e5 Nc3 <missing-half-move>
          """)
  void scoresAreRead(String pgn, String expected) {
    assertThat(Reading.summaries(pgn)).isEqualTo(expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          1. Kt-B4                                 | the knights on QKt1 and KKt1 cannot reach QB4 or KB4
          1. P4R A4A                               | the bishop on 1AR is blocked by the pawn on 2R
          1. P-K4 P-K4 2. Q-R5 P-KB3               | the pawn on KB2 is pinned to the king by the queen on KR4
          1. P-K5                                  | no pawn can reach K5
          1. P-K4 P-K4 2. BxP                      | no bishop can make that capture
          1. P-K4 P-K4 2. P-K5                     | the pawn on K4 is blocked by the pawn on K5
          1. P-K4 P-K4 2. N-KB3 P-Q3 3. N-K5       | it names no capture, but would take the pawn on K5
          1. QN-KB3                                | only the knight on KN1 can go there
          1. P-K4 P-K4 2. Castles                  | the bishop on KB1 is in the way
          1. P-K4 P-Q4 2. PxP e.p.                 | no pawn can be taken en passant now
          [FEN "7k/4P3/8/8/8/8/8/K7 w"] 1. P-K8    | must become a queen
          [FEN "7k/4P3/8/8/8/8/8/K7 w"] 1. PxR     | Black has no rook
          1. P4D P4D 2. C3AR C3AR 3. C2D           | `C2D` fits both `C(1C)2D` and `C(3A)2D`
          """)
  void reasonsAreGivenInTheSameNotation(String pgn, String reason) {
    assertThat(GameReader.readFirst(pgn + " *").problems().get(0).message(Language.EN))
        .contains(reason);
  }

  @ParameterizedTest
  @EnumSource(names = {"ENGLISH", "SPANISH"})
  void whatMessagesSpellReadsBack(Notation notation) {
    ScoreStyle style = ScoreStyle.descriptive(notation, "Kt");
    Random random = new Random(18);
    for (int game = 0; game < 30; game++) {
      Position position = Position.initial();
      StringBuilder score = new StringBuilder();
      StringJoiner san = new StringJoiner(" ");
      for (int ply = 0; ply < 200 && Moves.anyLegal(position); ply++) {
        int[] legal = Moves.legal(position);
        int move = San.marked(position, legal[random.nextInt(legal.length)]);
        score.append(style.move(position, move)).append(' ');
        san.add(San.of(move));
        position.play(Move.unmarked(move));
      }
      Game read = READER.readFirst(Reading.bytes(score.toString()));
      assertThat(read.san()).as(score.toString()).isEqualTo(san.toString());
      assertThat(read.status().isSound()).isTrue();
    }
  }

  @Test
  void publishedSpanishScoresReplay() throws IOException {
    try (Stream<Path> files = Files.list(TestFiles.shared("wild/real"))) {
      assertThat(files.filter(file -> file.getFileName().toString().startsWith("descriptive")))
          .isNotEmpty()
          .allSatisfy(
              file ->
                  assertThat(READER.readFirst(Files.readAllBytes(file)).status().isSound())
                      .as("%s", file)
                      .isTrue());
    }
  }

  @org.junit.jupiter.api.Tag("slow")
  @ParameterizedTest(name = "{0} {1}")
  @CsvSource({
    "ENGLISH, NO_CHECKS, 1990",
    "SPANISH, NO_CHECKS, 1990",
    "ENGLISH, CHECKS_TELL, 1990",
    "SPANISH, CHECKS_TELL, 1990",
    "ENGLISH, HOME_WINGS, 0",
    "SPANISH, NO_QUALIFIERS, 0"
  })
  void realGamesComeBackAndNeverAsAnotherInSilence(
      Notation notation, DescriptiveScores.Habit habit, int least) {
    DescriptiveScores scores = new DescriptiveScores(notation, habit);
    int same = 0;

    for (int[] moves : realGames()) {
      String score = scores.write(moves);
      Game game = READER.readFirst(Reading.bytes(score));
      boolean isSame = Arrays.equals(moves, movesOf(game));
      assertThat(isSame || game.status() != Status.VALID).as(score).isTrue();
      same += isSame ? 1 : 0;
    }
    assertThat(same).isGreaterThanOrEqualTo(least);
  }

  private static List<int[]> realGames() {
    List<int[]> games = new ArrayList<>();
    TestGames.forEach(
        TestFiles.shared("corpus/otb/pgnmentor-players-A-F.pgn.zst"),
        game -> {
          if (games.size() < GAMES
              && game.plies() > 0
              && game.offset() % 40 == 0
              && game.start().isInitial()) {
            games.add(movesOf(game));
          }
        });
    assertThat(games).hasSize(GAMES);
    return games;
  }

  private static int[] movesOf(Game game) {
    return IntStream.range(0, game.plies()).map(game::move).toArray();
  }
}
