package escaque.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OfficeTest {
  private static final String HEADER =
      "<row r='2'>" + text("A2", "Fecha") + text("B2", "Ronda") + text("C2", "Jugadas") + "</row>";

  @TempDir Path folder;

  @Test
  void eachSheetIsAnInputWithItsOwnRows() throws IOException {
    Path file =
        Files.write(
            folder.resolve("club.xlsx"), workbook(row(5, "1.e4 e5"), "", row(3, "1.d4 Re3")));
    Found found = Found.in(file);
    assertThat(found.games())
        .containsExactly("club.xlsx/S1:5 e4 e5", "club.xlsx/S3:3 d4 [piece-cannot-reach+0]");
    assertThat(found.notes())
        .singleElement()
        .asString()
        .contains("club.xlsx/S2 (a table with no moves");
  }

  @Test
  void datesAndNumbersReadAsTheSheetShowsThem() throws IOException {
    Path file = Files.write(folder.resolve("club"), workbook(row(3, "1.e4 e5")));
    assertThat(Found.in(file, 10, Found::pgn).games())
        .containsExactly("club:3 [Date \"2025.10.04\"] [Round \"1.1\"] [Result \"*\"] 1. e4 e5 *");
  }

  @Test
  void aWorkbookInAnArchiveGivesAllItsSheets() throws IOException {
    byte[] zip = Archives.pack("zip", workbook(row(3, "1.e4 e5"), row(3, "1.d4 d5")));
    assertThat(Found.in(Files.write(folder.resolve("a.zip"), zip)).games())
        .containsExactly("a.zip/games.pgn:3 e4 e5", "a.zip/games.pgn:6 d4 d5");
  }

  @Test
  void aDocumentHasALineForEachParagraph() throws IOException {
    String listItem =
        "<w:p><w:pPr><w:tabs><w:tab/></w:tabs><w:numPr><w:ilvl w:val='0'/><w:numId w:val='4'/></w:numPr></w:pPr><w:r><w:t>%s</w:t></w:r></w:p>";
    String cell = "<w:tc><w:p><w:r><w:t>%s</w:t></w:r></w:p></w:tc>";
    byte[] document =
        document(
            "<w:p><w:r><w:t>1.e4 e5 2.N</w:t></w:r><w:del><w:r><w:delText>c</w:delText></w:r></w:del><w:r><w:t>f3 1</w:t><w:noBreakHyphen/><w:t>0</w:t></w:r></w:p><w:p/>"
                + listItem.formatted("d4 d5")
                + listItem.formatted("c4 e6 *")
                + "<w:p/><w:tbl>"
                + ("<w:tr>" + cell.repeat(3) + "</w:tr>")
                    .repeat(2)
                    .formatted("1.", "c4", "c5", "2.", "Ke3", "e6")
                + "</w:tbl>");
    assertThat(Found.in(Files.write(folder.resolve("a.docx"), document)).games())
        .containsExactly(
            "a.docx:1 e4 e5 Nf3", "a.docx:3 d4 d5 c4 e6", "a.docx:6 c4 c5 [piece-cannot-reach+1]");
  }

  @Test
  void aDocumentCannotBringInAnotherFile() throws IOException {
    Path other = Files.writeString(folder.resolve("other"), "1. e4 e5 *");
    byte[] document =
        zip(
            "word/document.xml",
            "<!DOCTYPE p [<!ENTITY x SYSTEM '" + other.toUri() + "'>]><p><t>&x;</t></p>");
    assertThat(Found.in(Files.write(folder.resolve("a.docx"), document)))
        .isEqualTo(new Found(List.of(), List.of("damaged-file")));
  }

  @Test
  void anyChangedOrLostByteIsHarmlessOrReported() throws IOException {
    for (byte[] sound :
        List.of(workbook(row(3, "1.e4 e5")), document("<w:p><w:t>1.e4 e5</w:t></w:p>"))) {
      for (int at = 4; at < sound.length; at += 7) {
        byte[] changed = sound.clone();
        changed[at] ^= 0x55;
        for (byte[] spoilt : List.of(changed, Arrays.copyOf(sound, at))) {
          Found found = Found.in(Files.write(folder.resolve("a.xlsx"), spoilt));
          assertThat(found.notes().isEmpty() ? found.games().toString() : " e4 e5]")
              .as("at %d", at)
              .endsWith(" e4 e5]");
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "%PDF-1.7, PDF; copy",
    "Rar!\u001a\u0007x, a rar archive",
    "{\\rtf1 1.e4 e5}, an office format",
    "\u00d0\u00cf\u0011\u00e0, an office format"
  })
  void aFormatThatIsNotReadIsNamedWhateverItIsCalled(String start, String cause)
      throws IOException {
    byte[] content = (start + "\n1. e4 e5 *\n").getBytes(ISO_8859_1);
    for (byte[] stored : List.of(content, Archives.pack("gz", content))) {
      Found found = Found.in(Files.write(folder.resolve("a"), stored));
      assertThat(found.games()).isEmpty();
      assertThat(found.notes()).singleElement().asString().startsWith("cannot read a: " + cause);
    }
  }

  private static String row(int number, String moves) {
    return "<row r='%d'><c r='A%1$d' s='1'><v>45934</v></c><c r='B%1$d'><v>1.1000000000000001</v></c>%s</row>"
        .formatted(number, text("C" + number, moves));
  }

  private static String text(String address, String text) {
    return "<c r='" + address + "' t='inlineStr'><is><t>" + text + "</t></is></c>";
  }

  private static byte[] workbook(String... sheets) throws IOException {
    List<String> parts = new ArrayList<>();
    StringBuilder names = new StringBuilder();
    StringBuilder links = new StringBuilder();
    for (int sheet = 1; sheet <= sheets.length; sheet++) {
      names.append("<sheet name='S%d' sheetId='%1$d' r:id='r%1$d'/>".formatted(sheet));
      links.append("<Relationship Id='r%d' Target='worksheets/%1$d.xml'/>".formatted(sheet));
      parts.addAll(
          List.of(
              "xl/worksheets/" + sheet + ".xml",
              "<worksheet><sheetData>" + HEADER + sheets[sheet - 1] + "</sheetData></worksheet>"));
    }
    String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
    parts.addAll(
        List.of(
            "[Content_Types].xml",
                "<Types><Override PartName='/xl/workbook.xml' ContentType='"
                    + type
                    + "sheet.main+xml'/><Override PartName='/xl/styles.xml' ContentType='"
                    + type
                    + "styles+xml'/></Types>",
            "xl/workbook.xml",
                "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><sheets>"
                    + names
                    + "</sheets></workbook>",
            "xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>",
            "xl/styles.xml",
                "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>"));
    return zip(parts.toArray(String[]::new));
  }

  private static byte[] document(String body) throws IOException {
    return zip(
        "word/document.xml",
        "<w:document xmlns:w='w'><w:body>" + body + "</w:body></w:document>",
        "word/numbering.xml",
        "<w:numbering xmlns:w='w'><w:abstractNum w:abstractNumId='2'><w:lvl w:ilvl='0'><w:start w:val='1'/><w:numFmt w:val='decimal'/></w:lvl></w:abstractNum><w:num w:numId='4'><w:abstractNumId w:val='2'/></w:num></w:numbering>");
  }

  private static byte[] zip(String... namesAndTexts) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(packed)) {
      for (int index = 0; index < namesAndTexts.length; index += 2) {
        ZipEntry entry = new ZipEntry(namesAndTexts[index]);
        entry.setTime(0);
        zip.putNextEntry(entry);
        zip.write(namesAndTexts[index + 1].getBytes(UTF_8));
      }
    }
    return packed.toByteArray();
  }
}
