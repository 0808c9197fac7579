package escaque.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No spoilt table or feed fails, and none is passed over in silence. */
class FormatFuzzTest {
  private static final String LICHESS =
      """
      {"id":"a","perf":"blitz","createdAt":1761115200678,"players":{"white":{"rating":1447}},"moves":"e4 f6",\
      "clocks":[30003,5],"analysis":[{"eval":-5},{"mate":1,"variation":"e6","judgment":{"name":"Blunder"}}]}
      """;
  private static final List<String> PIECES =
      List.of(
          "\"",
          ",",
          ";",
          "\n",
          "\r",
          "{",
          "}",
          "[",
          "]",
          ":",
          "\\",
          "\u001e",
          "\u0015",
          "\0",
          "\u00ff",
          "-",
          "9e99",
          "99999999999999999999",
          "null",
          "\\u001e",
          "\\u0015");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"sheet-es.csv", "csv-doubled-quotes.csv", "json-pgn-field.json", "lichess.ndjson"})
  void anySpoiltTextGivesGamesOrAMessage(String name) throws IOException {
    String sound =
        name.startsWith("lichess")
            ? LICHESS.repeat(3)
            : Files.readString(
                TestFiles.project("ingest/src/test/resources/wild/" + name), ISO_8859_1);
    Random random = new Random(7);
    for (int attempt = 0; attempt < 400; attempt++) {
      StringBuilder text = new StringBuilder(sound);
      for (int slips = 1 + random.nextInt(3); slips > 0; slips--) {
        int at = random.nextInt(text.length());
        text.replace(at, at + random.nextInt(3), PIECES.get(random.nextInt(PIECES.size())));
      }
      Path file = Files.writeString(folder.resolve(name), text, ISO_8859_1);

      Found whole = Found.in(file);
      assertThat(whole.games().size() + whole.notes().size()).as("%s", text).isPositive();
      assertThat(Found.in(file, 60, Found::verdict)).as("%s", text).isEqualTo(whole);
    }
  }
}
