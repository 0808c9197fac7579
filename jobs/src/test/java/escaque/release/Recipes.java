package escaque.release;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/** The code blocks of the manual, so that tests run the very text that users copy. */
public final class Recipes {
  private Recipes() {}

  /** The blocks of one language between a heading and the next; there must be some. */
  public static List<String> all(String page, String heading, String language) throws IOException {
    String text = Files.readString(TestFiles.project("docs/" + page));
    assertThat(text).contains("# " + heading + '\n');
    String section = text.substring(text.indexOf("# " + heading + '\n')).split("\n##+ ", -1)[0];
    List<String> blocks =
        Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
            .matcher(section)
            .results()
            .map(block -> block.group(1))
            .toList();
    assertThat(blocks).as("%s blocks under %s", language, heading).isNotEmpty();
    return blocks;
  }

  public static String first(String page, String heading, String language) throws IOException {
    return all(page, heading, language).get(0);
  }
}
