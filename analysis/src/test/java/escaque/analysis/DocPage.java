package escaque.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps the generated parts of the docs current. {@code -Ddocs.update} rewrites them. */
public final class DocPage {
  private DocPage() {}

  /** A part lies between the comments {@code <!-- name -->} and {@code <!-- /name -->}. */
  public static void assertCurrent(String page, String part, String expected) throws IOException {
    Path file = TestFiles.project("docs/" + page);
    String text = Files.readString(file).replace("\r\n", "\n");
    String opening = "<!-- " + part + " -->\n";
    assertThat(text).contains(opening);
    int from = text.indexOf(opening) + opening.length();
    int to = text.indexOf("<!-- /" + part + " -->", from);
    if (Boolean.getBoolean("docs.update")) {
      Files.writeString(file, text.substring(0, from) + expected + text.substring(to));
    } else {
      assertThat(text.substring(from, to))
          .as("%s of docs/%s; run the test with -Ddocs.update to rewrite it", part, page)
          .isEqualTo(expected);
    }
  }
}
