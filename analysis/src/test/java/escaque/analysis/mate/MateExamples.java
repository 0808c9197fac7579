package escaque.analysis.mate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The example of each pattern, from {@code examples.txt}. */
final class MateExamples {
  private MateExamples() {}

  /** A game that ends in this mate; it has no moves if the final position says it all. */
  static String of(MatePattern pattern) {
    String start = pattern.id() + " | ";
    try (InputStream in = MateExamples.class.getResourceAsStream("examples.txt")) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> line.startsWith(start))
          .map(line -> pgnOf(line.substring(start.length())))
          .findFirst()
          .orElseThrow(() -> new AssertionError("examples.txt has no " + pattern.id()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String pgnOf(String example) {
    if (!example.contains("/")) {
      return example + " *\n";
    }
    String[] fenAndMoves = (example + ";").split(";", -1);
    String fen =
        fenAndMoves[0] + " - - 0 1".substring(2 * (fenAndMoves[0].split(" ", -1).length - 2));
    return "[FEN \"" + fen + "\"]\n\n" + (fenAndMoves[1] + " *\n").stripLeading();
  }
}
