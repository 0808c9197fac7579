package escaque.analysis.mate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.rules.Role;
import escaque.testing.TestFiles;
import escaque.testing.TestGames;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MatePatternsTest {
  private static final GameReader READER = new GameReader(ReadOptions.DEFAULT);

  /** Their definitions name a file or a square, or need the king on its own file. */
  private static final Set<String> NOT_MIRRORED =
      Set.of("scholar", "fool", "tonto", "legal", "greekGift", "castling");

  /** Their definitions name a rank, a file or a pawn. */
  private static final Set<String> NOT_TURNED =
      Set.of(
          "backRank",
          "anastasia",
          "hook",
          "anderssen",
          "damiano",
          "lolli",
          "pawn",
          "enPassant",
          "promotion",
          "underpromotion");

  /** Examples that can be turned, for the patterns whose own has a pawn that matters. */
  private static final Map<String, String> WITHOUT_PAWNS =
      Map.ofEntries(
          Map.entry("dovetail", "8/8/3b4/2rk4/4Q3/5K2/8/8 b"),
          Map.entry("swallowstail", "8/2r1r3/3k4/3Q4/3K4/8/8/8 b"),
          Map.entry("vukovic", "3k4/3R4/2KN4/8/8/8/8/8 b"),
          Map.entry("ladder", "R5k1/1R6/8/8/8/8/8/6K1 b"),
          Map.entry("model", "k7/R7/2N5/8/8/8/8/6K1 b"),
          Map.entry("pure", "k7/R7/2N5/8/8/8/8/6K1 b"),
          Map.entry("railroad", "8/2R5/8/k7/1nQ2K2/8/2b5/3qq3 w; 1.Ra7+ Kb6 2.Qc7+ Kb5 3.Ra5#"),
          Map.entry("escalator", "k7/8/8/3q4/8/2b5/8/6K1 b; 1...Bd4+ 2.Kf1 Qf3+ 3.Ke1 Bc3#"),
          Map.entry("greco", "7k/6n1/7R/8/2B5/8/8/6K1 b"),
          Map.entry("pillsbury", "5rk1/5n1n/6R1/8/3B4/8/8/7K b"),
          Map.entry("pinMate", "6rk/6b1/7Q/8/8/8/1B6/6K1 b"),
          Map.entry("kingMove", "R2K3k/4R3/8/8/8/8/8/8 w; 1.Kd7#"),
          Map.entry("crossCheck", "7k/5K2/8/8/8/7B/b7/7R w; 1.Be6#"));

  static List<MatePattern> patterns() {
    return MatePatterns.ALL;
  }

  @ParameterizedTest
  @MethodSource("patterns")
  void anExampleKeepsItsNameInBothColoursAndMirrored(MatePattern pattern) {
    Game example = GameReader.readFirst(MateExamples.of(pattern));
    for (Symmetry symmetry : Symmetry.all()) {
      if (symmetry.keepsPawns()
          && !(symmetry.mirrorsFiles() && NOT_MIRRORED.contains(pattern.id()))) {
        assertThat(names(symmetry.of(example))).as("%s", symmetry).contains(pattern.id());
      }
    }
  }

  static List<MatePattern> turnable() {
    return MatePatterns.ALL.stream()
        .filter(
            pattern -> !NOT_MIRRORED.contains(pattern.id()) && !NOT_TURNED.contains(pattern.id()))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("turnable")
  void anExampleKeepsItsNameOnATurnedBoard(MatePattern pattern) {
    String other = WITHOUT_PAWNS.get(pattern.id());
    Game example =
        GameReader.readFirst(other == null ? MateExamples.of(pattern) : MateExamples.pgnOf(other));
    for (Symmetry symmetry : Symmetry.all()) {
      String image = withPiecesForPawns(symmetry.of(example));
      assertThat(image).as("a mate under %s", symmetry).isNotNull();
      assertThat(names(image)).as(image).contains(pattern.id());
    }
  }

  @ParameterizedTest(name = "{0}: {1}")
  @CsvFileSource(resources = "near-misses.txt", delimiter = '|', quoteCharacter = '"')
  void aNearMissDoesNotGetTheName(String id, String why, String mate) {
    assertThat(names(mate)).as(why).doesNotContain(id);
  }

  @Test
  void everyPatternHasANearMiss() throws IOException {
    String table =
        new String(getClass().getResourceAsStream("near-misses.txt").readAllBytes(), UTF_8);
    assertThat(
            table
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.substring(0, line.indexOf(' ')))
                .distinct())
        .containsExactlyInAnyOrderElementsOf(
            MatePatterns.ALL.stream().map(MatePattern::id).toList());
  }

  @Test
  void everyExampleOfTheCatalogueGetsItsName() throws IOException {
    List<String> ids = new ArrayList<>();
    for (String line : Files.readAllLines(TestFiles.shared("mates/CATALOGUE.md"))) {
      if (line.endsWith("` |")) {
        String id = line.split("\\|", -1)[1].strip();
        ids.add(id);
        assertThat(names(line.split("`", -1)[1])).contains(id);
      }
    }
    assertThat(ids).hasSize(61).hasSameSizeAs(MatePatterns.ALL);
  }

  @Test
  void thePrimersClassicMatesHaveTheirMainNames() {
    List<String> mainNames = new ArrayList<>();
    TestGames.forEach(
        TestFiles.conformanceCase("primer-classic-mates.txt"),
        game -> mainNames.add(names(game).get(0)));
    assertThat(mainNames).containsExactly("scholar", "fool", "legal", "tonto");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      5rk1/5Npp/8/8/8/1Q6/8/6K1 w; 1.Nh6+ Kh8 2.Qg8+ Rxg8 3.Nf7# | philidor smothered model pure
      4k3/4Q3/4K3/8/8/8/8/8 b                                   | kq support
      R3k3/1R6/8/8/8/8/8/4K3 b                                  | rr ladder model pure
      6kR/5p2/8/8/8/2B5/8/6K1 b                                 | mayet opera model pure
      6nb/5Ppk/7p/7P/8/8/8/6K1 w; 1.f8=N#                       | underpromotion promotion
      """)
  void theMainNameComesFirst(String mate, String names) {
    assertThat(String.join(" ", names(mate))).isEqualTo(names);
  }

  @Test
  void twoMenBeforeTheKingMakeABackRankMate() {
    assertThat(names("6k1/1p5p/p2p2p1/P2P4/3p4/1R6/6PP/4rrK1 w")).startsWith("backRank");
    assertThat(names("1R4k1/5pp1/8/8/8/3B4/8/6K1 b")).contains("backRank");
  }

  @Test
  void onlyPureModelAndIdealAreTermsOfProblems() {
    assertThat(MatePatterns.ALL.stream().filter(MatePattern::isProblemTerm).map(MatePattern::id))
        .containsExactly("ideal", "model", "pure");
  }

  @Test
  void aSixtyFifthPatternIsRefused() {
    List<MatePattern> first = MatePatterns.ALL.subList(0, 1);
    assertThat(MatePatterns.join(Collections.nCopies(64, first).stream())).hasSize(64);
    assertThatThrownBy(() -> MatePatterns.join(Collections.nCopies(65, first).stream()))
        .hasMessageContaining("65 patterns");
  }

  @Test
  void aPawnThatCannotTakeEnPassantIsPinned() {
    assertThat(names("8/8/R7/6pk/7p/5K2/6P1/7R w; 1.g4#")).contains("pawn", "pinMate");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      the piece that was uncovered | 7k/7p/8/8/3N4/8/BB6/6K1 w; 1.Nf5#       | B
      the mover in a double check  | 3qkb2/3p1p2/8/8/4N3/8/8/4R1K1 w; 1.Nf6# | N
      the piece that a pawn became | 6k1/2P2ppp/8/8/8/8/8/6K1 w; 1.c8=R#     | R
      the rook in castling         | 4rkr1/4p1p1/8/8/8/8/8/4K2R w K; 1.O-O#  | R
      """)
  void theMatingPieceIs(String why, String mate, char letter) {
    assertThat(Role.letter(MatePatterns.matingRole(read(mate)))).as(why).isEqualTo(letter);
  }

  /** The first way to put pieces for the pawns that leaves a mate, if there is one. */
  private static String withPiecesForPawns(String example) {
    String board = example.substring(0, example.indexOf(' '));
    int pawn = Math.max(board.indexOf('p'), board.indexOf('P'));
    if (pawn < 0) {
      return isMate(read(example)) ? example : null;
    }
    for (char piece : (board.charAt(pawn) == 'p' ? "nbr" : "NBR").toCharArray()) {
      String mate =
          withPiecesForPawns(example.substring(0, pawn) + piece + example.substring(pawn + 1));
      if (mate != null) {
        return mate;
      }
    }
    return null;
  }

  private static boolean isMate(Game game) {
    return game.status().isSound() && game.end().isCheckmate();
  }

  private static Game read(String example) {
    return READER.readFirst(MateExamples.pgnOf(example).getBytes(UTF_8));
  }

  private static List<String> names(String example) {
    return names(read(example));
  }

  private static List<String> names(Game game) {
    assertThat(isMate(game)).as("is mate; problems: %s", game.problems()).isTrue();
    return MatePatterns.in(MatePatterns.of(game)).stream().map(MatePattern::id).toList();
  }
}
