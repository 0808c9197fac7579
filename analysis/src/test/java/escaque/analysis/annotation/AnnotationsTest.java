package escaque.analysis.annotation;

import static escaque.analysis.annotation.Annotations.NONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.text.Utf8Buffer;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnnotationsTest {
  private static final GameReader READER = new GameReader(ReadOptions.DEFAULT);
  private static final Annotations NOTES = new Annotations();

  @ParameterizedTest(name = "`{0}`")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      [%clk 0:05:00]                                    | 300000  |         |        | 0 | true
      [%clk 0:24:55.5]                                  | 1495500 |         |        | 0 | true
      [%clk 72:00:00]                                   | 259200000 |       |        | 0 | true
      [%eval -1.84] [%clk 1:04:51]                      | 3891000 | -184    |        | 0 | true
      [%eval 0.0]                                       |         | 0       |        | 0 | true
      [%eval #-3]                                       |         | -999997 |        | 0 | true
      [%eval -#3]                                       |         | -999997 |        | 0 | false
      [%eval 0.20]                                      |         | 20      |        | 0 | false
      [%eval 0.25,18]                                   |         | 25      |        | 0 | false
      [%eval 25,18]                                     |         | 25      |        | 0 | false
      [%eval 32764,18]                                  |         | 999997  |        | 0 | false
      [%eval -32766,0]                                  |         | -999999 |        | 0 | false
      [%eval -32767,0]                                  |         |         |        | 0 | false
      [%eval 9999979,3]                                 |         |         |        | 0 | false
      [%eval -M1]                                       |         | -999999 |        | 0 | false
      [%eval 2]                                         |         | 200     |        | 0 | false
      [%eval 135]                                       |         | 135     |        | 0 | false
      [%emt 0: 00:20] (Nf6)                             |         |         | 20000  | 0 | false
      [%emt 0:00:20] (dubious)                          |         |         | 20000  | 1 | false
      -0.2/24 6528 2751448                              |         | 20      | 6528   | 0 | false
      -0.20 24/31 6528 2751448                          |         | 20      | 6528   | 0 | false
      -0.20/24 65ms                                     |         | 20      | 65     | 0 | false
      -0.20/24 65                                       |         | 20      | 65000  | 0 | false
      1.5 1/2                                           |         |         |        | 1 | false
      [%eval #0]                                        |         |         |        | 0 | false
      [%clk 00:05:00]                                   | 300000  |         |        | 0 | false
      [%clk 4:59]                                       | 299000  |         |        | 0 | false
      [%clk 0:05:00] [%eval 0.2]                        | 300000  | 20      |        | 0 | false
      [%eval 0.2][%clk 0:05:00]                         | 300000  | 20      |        | 0 | false
      [%eval +0.25][%brsp e6][%clk 1:30:57]             | 5457000 | 25      |        | 0 | false
      [%emt 0:00:07]                                    |         |         | 7000   | 0 | false
      [%clk 9999:00:00]                                 |         |         |        | 0 | false
      [%clk soon]                                       |         |         |        | 0 | false
      [%cal Ge2e4]                                      |         |         |        | 0 | false
      ''                                                |         |         |        | 0 | false
      Best [by test]. [%clk 0:05:00]                    | 300000  |         |        | 1 | false
      [%clk 0:05:00] ¡Qué jugada!                       | 300000  |         |        | 1 | false
      [%clk 0:05:00                                     |         |         |        | 1 | false
      +0.90/22 1.9s                                     |         | -90     | 1900   | 0 | false
      -M6/40 0.063s, White wins by adjudication         |         | 999997  | 63     | 0 | false
      (e7e5) -M3/12 8                                   |         | 999997  | 8000   | 0 | false
      (e7e5) -M500/12 8                                 |         |         | 8000   | 0 | false
      d=28, sd=49, mt=60820, tl=1749180, wv=0.08, R50=5 | 1749180 | 8       | 60820  | 0 | false
      d=43, pd=h7+, mt=00:01:02, wv=-M89,               |         | -999955 | 62000  | 0 | false
      book                                              |         |         |        | 0 | false
      book, mb=+0+0+0+0+0,                              |         |         |        | 0 | false
      book moves are dull                               |         |         |        | 1 | false
      1/2 was offered                                   |         |         |        | 1 | false
      5.5/9 was enough for first place                  |         |         |        | 1 | false
      """)
  void aCommentAfterBlacksMoveSays(
      String comment, Integer clock, Integer eval, Integer time, int comments, boolean reproduces) {
    for (String padding : List.of("", " ", "\r\n")) {
      read("1. e4 e5 {" + padding + comment + padding + "}");
      assertThat(NOTES.clock(1)).as("clock").isEqualTo(clock == null ? NONE : clock);
      assertThat(NOTES.eval(1)).as("eval").isEqualTo(eval == null ? NONE : eval);
      assertThat(NOTES.moveTime(1)).as("time").isEqualTo(time == null ? NONE : time);
      assertThat(NOTES.clock(0)).isEqualTo(NONE);
      assertThat(NOTES.comments()).as("comments").isEqualTo(comments);
      assertThat(NOTES.reproducesMovetext()).as("reproduces").isEqualTo(reproduces);
    }
  }

  @Test
  void aCommandMayBeWrappedOverTwoLines() {
    assertThat(read("1. e4 {[%clk\r\n0:05:00]}").clock(0)).isEqualTo(300_000);
  }

  @Test
  void anEnginesScoreIsItsOwnWhoeverMovesFirst() {
    read("[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 0 1\"]\n\n1... Kd7 {-1.50/9 1s} 2. e4 {+1.60/9 1s}");
    assertThat(List.of(NOTES.eval(0), NOTES.eval(1))).containsExactly(150, 160);
    assertThat(NOTES.evalSource()).isEqualTo(EvalSource.PLAYERS);
    assertThat(read("1. e4 {[%eval 0.2]}").evalSource()).isEqualTo(EvalSource.ANALYSIS);
  }

  @Test
  void signsAndNumbersAreTheSameGlyphs() {
    assertThat(glyphs("1. e4! e5?? 2. Nf3!? $14 Nc6?!"))
        .containsExactly("1:1", "2:4", "3:5", "3:14", "4:6");
    assertThat(glyphs("1. e4 $1 e5 $4 2. Nf3 $5 += Nc6 $6"))
        .containsExactly("1:1", "2:4", "3:5", "3:14", "4:6");
    assertThat(glyphs("1. e4! $1 e5!")).containsExactly("1:1", "2:1");
  }

  @Test
  void sideLinesGiveCommentsButNoGlyphsOrClocks() {
    assertThat(
            glyphs("{Intro} 1. e4 (1. d4! {[%clk 0:01:00] Solid} (1. c4)) $2 {[%clk 0:02:00]} e5"))
        .containsExactly("1:2");
    assertThat(NOTES.clock(0)).isEqualTo(120_000);
    assertThat(NOTES.comments()).isEqualTo(2);
    assertThat(NOTES.variations()).isEqualTo(2);
  }

  @Test
  void movesPastAFaultHaveNoAnnotations() {
    assertThat(glyphs("1. e4! Ke7? {[%clk 0:01:00]}")).containsExactly("1:1");
    assertThat(NOTES.hasClocks()).isFalse();
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1. e4 e5                                   | true
      1. e4?! $14 { [%clk 0:05:00] } 1... e5     | true
      1. e4 { [%clk 0:05:00] } $6                | false
      1. e4 { [%eval 0.2] } { [%clk 0:05:00] }   | false
      { [%clk 0:05:00] } 1. e4                   | false
      1. e4! $1                                  | false
      1. e4 (1. d4)                              | false
      1. e4 e4                                   | false
      """)
  void theMovetextIsReproducedOnlyIfNothingWouldChange(String movetext, boolean expected) {
    assertThat(read(movetext).reproducesMovetext()).isEqualTo(expected);
  }

  @Property(tries = 500, seed = "1")
  void whatIsWrittenReadsBack(
      @ForAll @IntRange(min = -999_999, max = 999_999) int eval, @ForAll @IntRange int clock) {
    read("1. e4 { " + written(eval, clock) + " }");
    assertThat(List.of(NOTES.eval(0), NOTES.clock(0))).containsExactly(eval, clock);
    assertThat(NOTES.reproducesMovetext()).isTrue();
  }

  @Property(tries = 5000, seed = "2")
  void anyCommentReadsAndOnlyAnExactOneIsReproduced(@ForAll("comments") String comment) {
    read("1. e4 {" + comment + "} e5");
    boolean isExact =
        !comment.isBlank() && written(NOTES.eval(0), NOTES.clock(0)).equals(comment.strip());
    assertThat(NOTES.reproducesMovetext()).isEqualTo(isExact);
    assertThat(NOTES.clock(0) == NONE || NOTES.clock(0) >= 0).isTrue();
    assertThat(NOTES.eval(0) == NONE || Math.abs(NOTES.eval(0)) < Eval.MATE).isTrue();
  }

  @Provide
  Arbitrary<String> comments() {
    return Arbitraries.of(
            "[%clk ",
            "[%eval ",
            "[%emt ",
            "[%evp ",
            "[%clk 0:05:00]",
            "[%eval 0.2]",
            "[",
            "]",
            "]",
            " ",
            " ",
            "\n",
            ":",
            ".",
            ",",
            "/",
            "#",
            "-",
            "+",
            "M",
            "(",
            ")",
            "0",
            "7",
            "59",
            "99999999999",
            "d=",
            ", wv=",
            ", tl=",
            "é")
        .list()
        .ofMaxSize(7)
        .map(parts -> String.join("", parts));
  }

  private static String written(int eval, int clock) {
    Utf8Buffer text = new Utf8Buffer();
    Commands.write(eval, clock, text);
    return text.toString();
  }

  private static List<String> glyphs(String movetext) {
    read(movetext);
    return IntStream.range(0, NOTES.nagCount())
        .mapToObj(number -> NOTES.nagPly(number) + ":" + NOTES.nag(number))
        .toList();
  }

  private static Annotations read(String movetext) {
    String tags = movetext.startsWith("[") ? "" : "[Event \"?\"]\n\n";
    return NOTES.read(READER.readFirst((tags + movetext + " *").getBytes(UTF_8)));
  }
}
