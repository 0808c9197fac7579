package escaque.analysis.opening;

import static escaque.analysis.opening.OpeningBookTest.find;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import escaque.input.LocalStorage;
import escaque.text.UserError;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LichessTablesTest {
  private static final String HEADER = "eco\tname\tpgn\n";
  private static final String RETI = "A09\tRéti Opening: Advance, Main Line\t1. Nf3 d5 2. c4 d4\n";
  private static final String FRENCH = "C00\tFrench Defense\t1. e4 e6\n";
  private static final String TABLE = HEADER + RETI + FRENCH;

  @TempDir Path folder;

  static List<byte[]> savedOtherwise() {
    return List.of(
        ("\ufeff" + TABLE.replace("\n", "\r\n")).getBytes(UTF_8),
        ("\ufeff" + TABLE).getBytes(UTF_16LE),
        TABLE.getBytes(ISO_8859_1),
        TABLE.replace("é", "e\u0301").replace(' ', '\u00a0').getBytes(UTF_8),
        (RETI + FRENCH).strip().getBytes(UTF_8),
        (HEADER + FRENCH + "\t\t\n\n\ufeff" + HEADER + RETI).getBytes(UTF_8),
        ("Our openings\n\n" + TABLE).getBytes(UTF_8),
        TABLE.replace("Réti", "\"Réti").replace("Line", "Line\"").getBytes(UTF_8),
        TABLE.replace("1. Nf3", "1.Cf3").getBytes(UTF_8),
        TABLE
            .replaceAll("(?m)^(.*)\t(.*)\t(.*)$", "$3\textra\t$1\t$2")
            .replace("pgn", "PGN")
            .getBytes(UTF_8));
  }

  @ParameterizedTest
  @MethodSource("savedOtherwise")
  void aTableIsTheSameHoweverItIsSaved(byte[] saved) throws IOException {
    OpeningBook book = load(saved);
    assertThat(find(book, "c4 d5 Nf3 d4 e3"))
        .isEqualTo(new Opening("A09", "Réti Opening", "Advance, Main Line"));
    assertThat(book.id()).isEqualTo(load(TABLE.getBytes(UTF_8)).id());
  }

  @Test
  void anotherNameMakesAnotherBook() throws IOException {
    assertThat(load(TABLE.replace("Defense", "Defence").getBytes(UTF_8)).id())
        .isNotEqualTo(load(TABLE.getBytes(UTF_8)).id());
  }

  @Test
  void aFolderGivesItsTsvFiles() throws IOException {
    Files.writeString(folder.resolve("a.tsv"), HEADER + RETI);
    Files.writeString(folder.resolve("C.TSV"), HEADER + FRENCH);
    Files.writeString(folder.resolve("._a.tsv"), "\0\5junk");
    Files.writeString(folder.resolve("README.md"), "Our openings");
    OpeningBook book = OpeningBook.load(new LocalStorage(), folder.toString());
    assertThat(find(book, "e4 e6 d4").name()).isEqualTo("French Defense");
    assertThat(find(book, "Nf3 d5 c4 d4").eco()).isEqualTo("A09");
    assertThat(find(book, "d4")).isNull();
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      C00,French,1. e4 e6     | table.tsv:3: an opening table needs the columns
      F00\tFrench\t1. e4 e6   | table.tsv:3: `F00` is not an ECO code
      C00\t\t1. e4 e6         | table.tsv:3: the opening has no name
      C00\tFrench\t1. e4 Ke6  | table.tsv:3: `Ke6`
      C00\tFrench\t\t.        | table.tsv:3: the opening has no moves
      C00\t"French\t1. e4 e6  | a quotation mark is never closed
      """)
  void aBadRowIsNamed(String row, String message) {
    assertThatThrownBy(() -> load((HEADER + RETI + row + "\n").getBytes(UTF_8)))
        .isInstanceOf(UserError.class)
        .hasMessageContaining(message);
  }

  @Test
  void oneFileSavedWithCommasIsNotPassedOver() throws IOException {
    Files.writeString(folder.resolve("a.tsv"), HEADER + RETI);
    Files.writeString(folder.resolve("c.tsv"), (HEADER + FRENCH).replace('\t', ','));
    assertThatThrownBy(() -> OpeningBook.load(new LocalStorage(), folder.toString()))
        .hasMessageContaining("c.tsv:1: an opening table needs the columns");
  }

  @Test
  void aMissingOrEmptyTableIsRefused() {
    assertThatThrownBy(() -> OpeningBook.load(new LocalStorage(), folder + "/none.tsv"))
        .isInstanceOf(UserError.class)
        .hasMessageContaining("cannot read the opening table");
    assertThatThrownBy(() -> OpeningBook.load(new LocalStorage(), folder.toString()))
        .isInstanceOf(UserError.class)
        .hasMessageContaining("has no openings");
  }

  @Test
  void aDamagedTableIsReadOrRefusedInWords() throws IOException {
    Random random = new Random(3);
    int refused = 0;
    for (int round = 0; round < 300; round++) {
      byte[] bytes = TABLE.getBytes(UTF_8);
      bytes[random.nextInt(bytes.length)] =
          (byte) (round % 2 == 0 ? random.nextInt() : "\t\n\"{([*:\0".charAt(random.nextInt(9)));
      try {
        assertThat(load(bytes).id()).isNotEmpty();
      } catch (UserError e) {
        assertThat(e.getMessage()).contains("table.tsv").doesNotContain("\n", "\0");
        refused++;
      }
    }
    assertThat(refused).isBetween(1, 299);
  }

  @Test
  void aBookTravelsToATask() throws Exception {
    assertThat(find(copyOf(load(TABLE.getBytes(UTF_8))), "e4 e6").eco()).isEqualTo("C00");
    assertThat(copyOf(OpeningBook.standard())).isSameAs(OpeningBook.standard());
  }

  private OpeningBook load(byte[] table) throws IOException {
    return OpeningBook.load(
        new LocalStorage(), Files.write(folder.resolve("table.tsv"), table).toString());
  }

  private static OpeningBook copyOf(OpeningBook book) throws IOException, ClassNotFoundException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(book);
    }
    return (OpeningBook)
        new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
  }
}
