package escaque.pgn;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.text.Language;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A contradicted result or a false mark comes with what to do. */
class HelpTextTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [Result "1-0"] 1. e4 0-1                     | it was read as 1-0; make the two agree
          1. f3 e5 2. g4 Qh4# 1-0                      | write `0-1`, unless
          [FEN "k7/8/2K5/8/8/8/8/1Q6 w"] 1. Qb6 1-0    | write `1/2-1/2`, unless
          1. e4 f5 2. Dh5# *                           | `g6` answers it, so write `Dh5+`, unless
          1. e4 f5 2. d4 (2. Qh5#) *                   | `g6` answers it, so write `Qh5+`, unless
          1. P-K4 P-KB4 2. Q-R5# *                     | `P-N3` answers it, so take off the mark, unless
          [FEN "k7/8/2K5/8/8/8/8/1Q6 w"] 1. Qb6# *     | write `Qb6`, unless
          1. e4+ *                                     | write `e4`, unless
          1. f3 e5 2. g4 Qxh4# 0-1                     | write `Qh4#`, unless
          """)
  void itSaysWhatToWrite(String pgn, String help) {
    assertThat(GameReader.readFirst(pgn).problems().get(0).help(Language.EN)).startsWith(help);
  }
}
