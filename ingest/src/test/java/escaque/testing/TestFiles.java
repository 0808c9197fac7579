package escaque.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Where tests find the project's own files and the public data beside it. */
public final class TestFiles {
  private TestFiles() {}

  /** A path in the project. */
  public static Path project(String path) {
    return Path.of(System.getProperty("escaque.root")).resolve(path).normalize();
  }

  /** A conformance case. */
  public static Path conformanceCase(String name) {
    return project("ingest/src/test/resources/cases").resolve(name);
  }

  /** A path in {@code ../shared}. The calling test is skipped if it is not there. */
  public static Path shared(String path) {
    Path file = project("../shared").resolve(path);
    assumeTrue(Files.exists(file), "needs ../shared/" + path);
    return file;
  }
}
