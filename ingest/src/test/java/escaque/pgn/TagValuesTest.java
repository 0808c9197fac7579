package escaque.pgn;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.pgn.score.DateOrder;
import escaque.pgn.score.GameDate;
import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Dates and ratings. */
class TagValuesTest {
  @ParameterizedTest(name = "{0} {1}")
  @CsvSource({
    "Date, 2025.02.30, impossible-date",
    "Date, 2025.13.01, impossible-date",
    "Date, 31/31/2025, impossible-date",
    "Date, 20255.01.01, impossible-date",
    "Date, 2925.01.01, impossible-date",
    "Date, 31 de abril de 2025, impossible-date",
    "Date, 1900.02.29, impossible-date",
    "UTCDate, ????.02.31, impossible-date",
    "Date, 2024.02.29,",
    "Date, 2024.00.00,",
    "Date, ????.??.??,",
    "Date, 1990/91,",
    "Date, 99.12.31,",
    "Date, 1990-1991,",
    "Date, 24032019,",
    "WhiteElo, 18200, impossible-rating",
    "BlackElo, -1500, impossible-rating",
    "BlackElo, 99999999999999, impossible-rating",
    "WhiteElo, 3850,",
    "WhiteElo, -,",
    "WhiteElo, 0,"
  })
  void whatCannotExistMakesAGameSuspect(String tag, String value, String code) {
    assertThat(Reading.summaries("[%s \"%s\"] 1. e4 *".formatted(tag, value)))
        .isEqualTo(code == null ? "e4" : "e4 <" + code + '>');
  }

  @ParameterizedTest
  @CsvSource({"Ana, Eva, Eva: e4 <conflicting-tags>", "Ana, Ana, Ana: e4", "?, Eva, Eva: e4"})
  void aTagThatIsRepeatedWithAnotherValueMakesAGameSuspect(
      String first, String second, String expected) {
    assertThat(
            Reading.summaries(
                "[Event \"E\"] [White \"%s\"] [White \"%s\"] 1. e4 *".formatted(first, second)))
        .isEqualTo(expected);
  }

  @Test
  void aLongTextIsNoDate() {
    assertThat(GameDate.parse("Ab c, ".repeat(100) + "2019.03.04")).isEqualTo(GameDate.UNKNOWN);
  }

  @Test
  void anImpossibleRatingIsUnknown() {
    assertThat(GameReader.readFirst("[WhiteElo \"18200\"] *").tags().number(Tag.WHITE_ELO))
        .isZero();
  }

  @ParameterizedTest(name = "{0} {1} {2}")
  @CsvSource({
    "04/10/2025, Nf3, , 20250000", "04/10/2025, Cf3, , 20251004", "04/10/2025, Sf3, , 20251004",
    "04/10/2025, Nf3, DMY, 20251004", "04/10/2025, Cf3, MDY, 20250410",
        "24/10/2025, Nf3, MDY, 20251024",
    "04.10.2025, Nf3, , 20251004", "2025.04.10, Cf3, DMY, 20250410"
  })
  void theLanguageOrTheUserSaysWhetherTheDayIsFirst(
      String text, String move, DateOrder order, int date) {
    Tags tags =
        new GameReader(new ReadOptions(null, null, order))
            .readFirst(Reading.bytes("[Date \"%s\"] 1. %s *".formatted(text, move)))
            .tags();
    assertThat(tags.date()).isEqualTo(date);
    assertThat(tags.hasAmbiguousDate()).isEqualTo(!GameDate.isComplete(date));
  }
}
