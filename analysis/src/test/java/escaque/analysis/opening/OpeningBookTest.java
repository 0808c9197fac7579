package escaque.analysis.opening;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.analysis.DocPage;
import escaque.input.LocalStorage;
import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.rules.Fen;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.testing.TestFiles;
import escaque.testing.TestGames;
import escaque.text.Phrase;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningBookTest {
  private static final GameReader READER = new GameReader(ReadOptions.DEFAULT);
  private static final OpeningBook STANDARD = OpeningBook.standard();

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      e4 c5                                       | B20 Sicilian Defense
      e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 a4 h6  | B90 Sicilian Defense: Najdorf
      Nf3 c5 e4 d6 Nc3 a6 d4 cxd4 Nxd4 Nf6        | B90 Sicilian Defense: Najdorf
      e4 e5 Nf3 Nc6 Bc4                           | C50 Italian Game
      e4 e5 Nf3 Nc6 Bc4 Be7                       | C50 Italian Game: Hungarian defence
      e4 e5 Nf3 Nc6 Bc4 Bc5 b4                    | C51 Italian Game: Evans gambit
      e4 e5 f4 exf4 Bc4                           | C33 King's Gambit Accepted: Bishop's gambit
      d4 d5 Nf3 Nf6 Bf4 h6                        | D02 London System
      c4 e6 Nc3 Nf6 d4 Bb4                        | E20 Nimzo-Indian Defense
      Nf3 Nf6 Ng1 Ng8 e4 c6                       | B10 Caro-Kann Defense
      e3 e6 e4 e5                                 | C20 King's Pawn Game: Open game
      e4 e5 Ke2 Ke7 Ke1 Ke8 Nf3 Nc6 Bb5           | C20 King's Pawn Game: Open game
      Nf3 Nf6 c4 g6 Nc3 Bg7 d4 O-O Bf4 d5 Qb3     | D92 Grünfeld Defense: Hungarian attack
      d4 f5 Nf3                                   | A80 Dutch Defense: 2.Nf3
      Nf3 f5 d4                                   | A80 Dutch Defense: 2.Nf3
      d4 Nf6 c4 e5 dxe5                           | A51 Budapest Gambit: Accepted
      b4 a6                                       | A00 Polish Opening
      e4 e5 Nf3 Nf6 Nxe5 Nc6 Nxc6                 | C42 Petrov's Defense: Stafford gambit
      e4 c5 Bc4 e6                                | B20 Sicilian Defense: Bowdler attack
      e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6              | B33 Sicilian Defense: Open
      e4 e6 Ke3                                   | C00 French Defense
      """)
  void theLastNamedPositionGivesTheName(String moves, String expected) {
    Opening opening = find(STANDARD, "[ECO \"A00\"]\n[Opening \"Wrong\"]\n\n" + moves);
    assertThat(opening.eco() + " " + opening.name()).isEqualTo(expected);
  }

  @Test
  void onlyGamesFromTheUsualStartHaveAnOpening() {
    assertThat(find(STANDARD, "[Variant \"Chess960\"]\n\ne4 e5")).isNull();
    assertThat(
            find(
                STANDARD,
                "[FEN \"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\"]\n\n1... e5"))
        .isNull();
    assertThat(find(STANDARD, "[Event \"No moves\"]\n\n")).isNull();
    assertThat(
            find(
                    STANDARD,
                    "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\"]\n\ne4")
                .eco())
        .isEqualTo("B00");
  }

  @Property(tries = 50, seed = "5")
  void theOccupiedSquaresAreFollowedThroughAnyGame(@ForAll long seed) {
    Random random = new Random(seed);
    Position position =
        Fen.parse("r3k2r/1p1p1p1p/8/P1P1P1P1/1p1p1p1p/8/P1P1P1P1/R3K2R w KQkq - 0 1");
    for (int ply = 0; ply < 40 && Moves.anyLegal(position); ply++) {
      int[] moves = Moves.legal(position);
      int move = moves[random.nextInt(moves.length)];
      long expected = OccupancyFilter.after(position.occupied(), move);
      position.play(move);
      assertThat(position.occupied()).isEqualTo(expected);
    }
  }

  @Test
  void theEcoTableKeepsAllItsCodesAndLosesItsOldFamilyNames() {
    List<Opening> openings =
        StandardTables.rowsOf("opening-book.csv").stream()
            .map(row -> find(STANDARD, row.split("\\|", -1)[3]))
            .toList();
    assertThat(openings.stream().map(Opening::eco).distinct()).hasSize(500);
    assertThat(openings.stream().map(Opening::family))
        .isSubsetOf(OpeningFamilies.all().stream().map(Phrase::english).toList());
    assertThat(openings.stream().map(Opening::name))
        .noneMatch(
            name -> name.matches(".*: (Sicilian|KG[AD]|KP|French|Ruy Lopez)(,.*| defence)?"));
  }

  @Test
  void everyLineOfOurOwnTablesIsOfAKnownFamilyAndGivesItsName() {
    List<String> families = Family.readAll().stream().map(Family::name).toList();
    for (String table : TableLines.OWN_TABLES) {
      for (Family family : Family.read(table)) {
        assertThat(families).contains(family.name());
        for (Family.Line line : family.lines()) {
          String variation = line.variation().isEmpty() ? null : line.variation();
          assertThat(find(STANDARD, line.moves()))
              .as(line.moves())
              .isEqualTo(new Opening(line.eco(), family.name(), variation));
        }
      }
    }
  }

  @Test
  void noFamilyAppearsUnderTwoNames() {
    List<Family> families = Family.readAll();
    assertThat(families)
        .hasSizeGreaterThanOrEqualTo(100)
        .allMatch(family -> !family.lines().isEmpty());
    assertThat(
            families.stream()
                .map(
                    family ->
                        family
                            .title()
                            .english()
                            .toLowerCase(Locale.ROOT)
                            .replace("defence", "defense")
                            .replace("'s", "")))
        .doesNotHaveDuplicates();
    assertThat(families.stream().map(family -> family.title().spanish())).doesNotHaveDuplicates();
  }

  @Test
  void familiesHaveSpanishNames() {
    assertThat(OpeningFamilies.title("Italian Game").spanish()).isEqualTo("Apertura italiana");
    assertThat(OpeningFamilies.title("London System, with Bd3").spanish())
        .isEqualTo("Sistema Londres, con Ad3");
    assertThat(OpeningFamilies.title("Benko Gambit Accepted").spanish())
        .isEqualTo("Gambito Benko (Volga) aceptado");
    assertThat(OpeningFamilies.title("Our Club Line"))
        .isEqualTo(new Phrase("Our Club Line", "Our Club Line"));
  }

  @Test
  void theDocsListEveryFamily() throws IOException {
    StringBuilder table =
        new StringBuilder("| ECO | English | Spanish | Moves |\n|---|---|---|---|\n");
    for (Family family :
        Family.readAll().stream()
            .sorted(Comparator.comparing(each -> each.lines().get(0).eco()))
            .toList()) {
      Family.Line line = family.lines().get(0);
      table.append(
          "| %s | %s | %s | %s |\n"
              .formatted(
                  line.eco(), family.title().english(), family.title().spanish(), line.moves()));
    }
    DocPage.assertCurrent("openings.md", "families", table.toString());
  }

  @Test
  void eachLineOfTheLichessTableGetsItsOwnName() throws IOException {
    OpeningBook lichess = lichess();
    int lines = 0;
    for (char volume = 'a'; volume <= 'e'; volume++) {
      for (String row :
          Files.readAllLines(TestFiles.shared("corpus/openings/" + volume + ".tsv"))) {
        String[] cells = row.split("\t", -1);
        if (!cells[0].equals("eco")) {
          Opening opening = find(lichess, cells[2]);
          assertThat(opening.eco() + " " + opening.name()).isEqualTo(cells[0] + " " + cells[1]);
          lines++;
        }
      }
    }
    assertThat(lines).isGreaterThan(3000);
  }

  @Test
  void napoleonPlaysTheScotchThoughHeStartsWithTheKnight() {
    assertThat(primersCodes(STANDARD).get(2)).isEqualTo("C44");
  }

  @Test
  void theLichessTableNamesThePrimersGames() {
    assertThat(primersCodes(lichess())).startsWith("C27", "C41", "C44");
  }

  @Test
  void mostLichessGamesFallInTheFamilyThatLichessGives() {
    assertThat(agreement("corpus/lichess")).isGreaterThan(0.85);
  }

  @Test
  void mostOnlineGamesHaveAVariationIfLichessNamesOne() {
    int[] theirsAndOurs = new int[2];
    OpeningBook lichess = lichess();
    TestGames.forEach(
        TestFiles.shared("corpus/lichess/dump-sample-kdave.pgn.zst"),
        game -> {
          Opening theirs = find(lichess, game);
          if (theirs != null && theirs.variation() != null) {
            theirsAndOurs[0]++;
            theirsAndOurs[1] += find(STANDARD, game).variation() == null ? 0 : 1;
          }
        });
    assertThat((double) theirsAndOurs[1] / theirsAndOurs[0]).isGreaterThan(0.9);
  }

  @Test
  @Tag("slow")
  void mostMasterGamesFallInTheFamilyThatLichessGives() {
    assertThat(agreement("corpus/otb")).isGreaterThan(0.85);
  }

  private static double agreement(String corpus) {
    OpeningBook lichess = lichess();
    OpeningFinder remembering = new OpeningFinder(STANDARD);
    int[] namedAndSame = new int[2];
    TestGames.forEach(
        TestFiles.shared(corpus),
        game -> {
          assertThat(remembering.find(game)).isSameAs(find(STANDARD, game));
          Opening theirs = find(lichess, game);
          if (theirs != null) {
            namedAndSame[0]++;
            namedAndSame[1] += theirs.family().equals(find(STANDARD, game).family()) ? 1 : 0;
          }
        });
    return (double) namedAndSame[1] / namedAndSame[0];
  }

  private static List<String> primersCodes(OpeningBook book) {
    List<String> codes = new ArrayList<>();
    TestGames.forEach(
        TestFiles.conformanceCase("primer-miniatures.txt"),
        game -> codes.add(find(book, game).eco()));
    return codes;
  }

  /** Without the memory of an OpeningFinder. */
  static Opening find(OpeningBook book, Game game) {
    return book.lastNamed(game, book.pliesInBook(game));
  }

  private static OpeningBook lichess() {
    return OpeningBook.load(new LocalStorage(), TestFiles.shared("corpus/openings").toString());
  }

  static Opening find(OpeningBook book, String pgn) {
    return find(book, READER.readFirst((pgn + " *").getBytes(UTF_8)));
  }
}
