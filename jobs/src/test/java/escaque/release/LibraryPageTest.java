package escaque.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.testing.TestFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's Java example, compiled and run as it stands. */
class LibraryPageTest {
  @Test
  void theExampleRuns(@TempDir Path folder) throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("Example.java"), Recipes.first("library.md", "An example", "java"));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", source.toString()))
        .isZero();
    String[] files = {
      TestFiles.project("data/classics.pgn").toString(),
      TestFiles.conformanceCase("ambiguous-knight.pgn").toString()
    };
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    PrintStream screen = System.out;
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      Method main = loader.loadClass("Example").getMethod("main", String[].class);
      System.setOut(new PrintStream(out, true, UTF_8));
      main.invoke(null, (Object) files);
    } finally {
      System.setOut(screen);
    }
    assertThat(out.toString(UTF_8))
        .containsSubsequence(
            "16 legal moves",
            "R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1 is mate",
            "Anderssen, Adolf, at half-move 43",
            "fits the knights");
  }

  @Test
  void theVersionIsTheBuilds() throws IOException {
    String version =
        Recipes.first("library.md", "The Java library", "xml")
            .replaceAll("(?s).*(<version>.*</version>).*", "$1");
    assertThat(TestFiles.project("analysis/pom.xml")).content().contains(version);
  }
}
