package escaque.pgn;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.rules.Notation;
import escaque.rules.San;
import escaque.text.Language;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Piece letters and encodings. */
class LanguagesTest {
  private static final String EVERY_PIECE =
      "e4 d5 exd5 c6 dxc6 Nf6 cxb7 Bf5 bxa8=Q Qc7 Ke2 Rg8 Nf3 Kd8";

  @ParameterizedTest
  @EnumSource(Notation.class)
  void everyLanguageGivesTheSameGame(Notation notation) {
    assertThat(Reading.summaries(San.translate(EVERY_PIECE, notation))).isEqualTo(EVERY_PIECE);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Spanish                         | 1. e4 e5 2. Cf3 Ac5 3. Re2 De7 4. Tg1 | e4 e5 Nf3 Bc5 Ke2 Qe7 Rg1
          Portuguese                      | 1. e4 e5 2. Cf3 Bc5 3. Re2 De7 4. Tg1 | e4 e5 Nf3 Bc5 Ke2 Qe7 Rg1
          Dutch                           | 1. e4 e5 2. Pf3 Lc5 3. Ke2 De7 4. Tg1 | e4 e5 Nf3 Bc5 Ke2 Qe7 Rg1
          Finnish                         | 1. e4 e5 2. Rf3 Lc5 3. Ke2 De7 4. Tg1 | e4 e5 Nf3 Bc5 Ke2 Qe7 Rg1
          Icelandic                       | 1. e4 e5 2. Rf3 Bc5 3. Ke2 De7 4. Hg1 | e4 e5 Nf3 Bc5 Ke2 Qe7 Rg1
          Polish                          | 1. e4 e5 2. Sf3 Gc5 3. Ke2 He7 4. Wg1 | e4 e5 Nf3 Bc5 Ke2 Qe7 Rg1
          Czech                           | 1. e4 e5 2. Jf3 Sc5 3. Ke2 De7 4. Vg1 | e4 e5 Nf3 Bc5 Ke2 Qe7 Rg1
          Hungarian                       | 1. e4 e5 2. Hf3 Fc5 3. Ke2 Ve7 4. Bg1 | e4 e5 Nf3 Bc5 Ke2 Qe7 Rg1
          Russian                         | 1. e4 e5 2. Кf3 Сc5 3. Крe2 Фe7 4. Лg1 | e4 e5 Nf3 Bc5 Ke2 Qe7 Rg1
          Russian with Latin look-alikes  | 1. е4 e5 2. Kf3 Cс5 3. Kpe2 Фe7 4. Лg1 | e4 e5 Nf3 Bc5 Ke2 Qe7 Rg1
          English with P for pawn         | 1. Pe4 Pe5 2. Nf3                     | e4 e5 Nf3
          an English rook is no king      | 1. e4 e5 2. Re2                       | e4 e5 <piece-cannot-reach>
          a foreign letter in English     | 1. Nf3 Nf6 2. Tg1                     | Nf3 Nf6 <unreadable-move>
          an illegal Spanish move         | 1. e4 e5 2. Cf3 Cc6 3. Ac5            | e4 e5 Nf3 Nc6 <piece-cannot-reach>
          S is a knight or a bishop       | 1. e4 e5 2. Se2                       | e4 e5 Ne2 <ambiguous-notation>
          """)
  void theReadingThatReplaysIsTaken(String why, String pgn, String expected) {
    assertThat(Reading.summaries(pgn)).as(why).isEqualTo(expected);
  }

  @Test
  void namingTheLanguageSettlesIt() {
    String pgn = "1. e4 e5 2. Se2";
    assertThat(GameReader.readFirst(pgn).problems().get(0).message(Language.EN))
        .contains("--notation");
    assertThat(
            Reading.each(
                Reading.bytes(pgn), new ReadOptions(Notation.CZECH, null, null), Reading::summary))
        .containsExactly("e4 e5 Be2");
    assertThat(
            Reading.each(
                Reading.bytes("1. e4 e5 2. Re2"),
                new ReadOptions(Notation.SPANISH, null, null),
                Reading::summary))
        .containsExactly("e4 e5 Ke2");
  }

  @Test
  void encodingsMayChangeFromGameToGame() {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    joined.writeBytes(game("Conceição", "1. e4 d5 2. e×d5± ½–½", "windows-1252"));
    joined.writeBytes(game("Карпов", "1. Кf3 Кf6 1–0", "windows-1251"));
    joined.writeBytes(game("Żółć", "1. ♘f3 ½-½", "UTF-8"));
    joined.writeBytes(game("Größe", "1.\u00a0e4 1…e5 *", "windows-1252"));
    joined.writeBytes(game("Таль, М.", "1. d4 *", "windows-1251"));
    assertThat(Reading.each(joined.toByteArray(), ReadOptions.DEFAULT, Reading::summary))
        .containsExactly(
            "Conceição: e4 d5 exd5",
            "Карпов: Nf3 Nf6",
            "Żółć: Nf3",
            "Größe: e4 e5",
            "Таль, М.: d4");
  }

  @ParameterizedTest
  @CsvSource({"windows-1250,Radosław,1. Sf3 *", "KOI8-R,Карпов,1. Кf3 *", "IBM850,Muñoz,1. Cf3 *"})
  void aNamedEncodingIsUsed(String encoding, String white, String moves) {
    assertThat(
            Reading.each(
                game(white, moves, encoding),
                new ReadOptions(null, encoding, null),
                Reading::summary))
        .containsExactly(white + ": Nf3");
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      windows-1250 | Wojtaszek, Radosław
      windows-1250 | Dąbrowska, Żaneta
      windows-1250 | Štoček, Jiří
      windows-1250 | Růžička, Matěj
      windows-1252 | Peña, María
      windows-1252 | Hübner, Robert
      windows-1251 | Свидлер, Пётр
      UTF-8        | B\ufffdle
      """)
  void oneNameShowsTheEncoding(String encoding, String white) {
    assertThat(
            Reading.each(game(white, "1. e4 *", encoding), ReadOptions.DEFAULT, Reading::summary))
        .containsExactly(white + ": e4");
  }

  private static byte[] game(String white, String moves, String encoding) {
    return ("[White \"" + white + "\"]\n\n" + moves + "\n\n").getBytes(Charset.forName(encoding));
  }
}
