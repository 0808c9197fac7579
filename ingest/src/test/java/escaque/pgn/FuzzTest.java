package escaque.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.pgn.write.StandardWriter;
import escaque.problem.Problem;
import escaque.problem.Status;
import escaque.repair.Chain;
import escaque.repair.Repair;
import escaque.repair.Suggestions;
import escaque.testing.Mutations;
import escaque.text.Utf8Buffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/** Spoils real-looking files at random. */
class FuzzTest {
  private static final String BEFORE = "[Event \"E\"]\n[White \"Before\"]\n\n1. e4 {a} e5 1-0\n\n";
  private static final String AFTER =
      """


      [Event "E"]
      [Site "S"]
      [Date "2020.01.01"]
      [Round "1"]
      [White "After"]
      [Black "B"]
      [Result "0-1"]

      1. d4 {b} d5 0-1
      """;
  private static final List<String> BOOK_WORDS =
      List.of(
          "Y ahora|Negras abandonan|Ejemplo:|mejor|2.Cf3|2 . Cf3|2...Cc6|Cc6|3.Ab5|1.d4|1-0|(|)|{a}|;|"
              .split("\\|", -1));
  private static final List<String> DESCRIPTIVE_PARTS =
      List.of(
          "PxP|QxP|DxP|RxP|Kt-B3|C3A|B-N5|A5C|P-B4|P4A|QR|KN|TD|P|-|x|K8|8R|(Q)|(1)|/Q1|=D|ch|++|e.p.|Castles|O-O|(|)|e4|--"
              .split("\\|", -1));
  private static final List<String> HEADING_PARTS =
      List.of(
          "Ana|Gil, Luis|Ana - Luis| - | vs |,|(1720)|1999|(|)|[C44]|1-0|\n|\n\n|Blancas:|Resultado:|Fecha:|FEN:|ronda 1|31/02/2025|4 de mayo de|Torneo|tablas|Resigns|:|}|\"|\\"
              .split("\\|", -1));
  private static final GameReader READER = new GameReader(ReadOptions.DEFAULT);
  private static final GameReader REREADER = new GameReader(ReadOptions.DEFAULT);

  @Property(tries = 10_000, seed = "2", shrinking = ShrinkingMode.OFF)
  void aSpoiltFileCostsNoNeighbour(@ForAll("seeds") long seed) {
    readBetweenNeighbours(Mutations.spoiltCase(new Random(seed)));
  }

  @Property(tries = 10_000, seed = "3", shrinking = ShrinkingMode.OFF)
  void proseAmongMovesCostsNoNeighbour(@ForAll("seeds") long seed) {
    Random random = new Random(seed);
    StringBuilder score = new StringBuilder("1.e4 e5");
    for (int left = random.nextInt(12); left > 0; left--) {
      score.append(random.nextBoolean() ? '\n' : ' ');
      score.append(BOOK_WORDS.get(random.nextInt(BOOK_WORDS.size())));
    }
    readBetweenNeighbours(score.toString());
  }

  @Property(tries = 3_000, seed = "4", shrinking = ShrinkingMode.OFF)
  void descriptiveMovesCostNoNeighbour(@ForAll("seeds") long seed) {
    Random random = new Random(seed);
    String opening = random.nextBoolean() ? "1. P-K4 P-Q4 2. " : "1. P4R P4D 2. ";
    readBetweenNeighbours(opening + jumble(random, DESCRIPTIVE_PARTS));
  }

  @Property(tries = 3_000, seed = "5", shrinking = ShrinkingMode.OFF)
  void aHeadingCostsNoNeighbour(@ForAll("seeds") long seed) {
    Random random = new Random(seed);
    readBetweenNeighbours(
        jumble(random, HEADING_PARTS) + "\n1. e4 e5 " + jumble(random, HEADING_PARTS));
  }

  private static String jumble(Random random, List<String> parts) {
    StringBuilder text = new StringBuilder();
    for (int left = random.nextInt(14); left > 0; left--) {
      text.append(parts.get(random.nextInt(parts.size()))).append(random.nextBoolean() ? " " : "");
    }
    return text.toString();
  }

  private static void readBetweenNeighbours(String middle) {
    String text = BEFORE + middle + AFTER;
    List<String> summaries = new ArrayList<>();
    READER.open(text.getBytes(ISO_8859_1));
    while (READER.next()) {
      summaries.add(Reading.summary(READER.game()));
      examine(READER.game(), text);
    }
    assertThat(summaries.get(0)).as(text).startsWith("Before: e4 e5");
    assertThat(summaries.get(summaries.size() - 1)).as(text).isEqualTo("After: d4 d5");
  }

  @Provide
  Arbitrary<Long> seeds() {
    return Arbitraries.randomValue(Random::nextLong);
  }

  private static void examine(Game game, String text) {
    assertThat(game.problems().isEmpty()).as(text).isEqualTo(game.status() == Status.VALID);
    for (Problem problem : game.problems()) {
      assertThat(problem.offset() + problem.length()).as(text).isBetween(0, game.length());
    }
    for (Chain chain : Suggestions.search(game).chains()) {
      assertThat(new String(Repair.apply(game, chain.changes()), UTF_8)).contains("Repaired");
    }
    if (game.status().isSound()) {
      Utf8Buffer clean = new Utf8Buffer();
      new StandardWriter(clean).write(game, Map.of());
      Game again = REREADER.readFirst(clean.toByteArray());
      assertThat(again.san()).as(text).isEqualTo(game.san().replaceFirst(" ?--.*", ""));
      assertThat(again.status().isSound()).as(text).isTrue();
      assertThat(REREADER.next()).as(text).isFalse();
    }
  }
}
