package escaque.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Conformance cases with random damage. A character of these strings is one byte of a file. */
public final class Mutations {
  private static final List<String> CASES = readCases();
  private static final List<String> SPLINTERS =
      List.of(
          "{",
          "}",
          "(",
          ")",
          "[",
          "]",
          "\"",
          "\\",
          ";",
          "%",
          "$",
          "*",
          ".",
          "...",
          "-",
          "--",
          "+",
          "#",
          "=",
          "\n",
          "\r",
          "\n\n",
          " ",
          "\0",
          "\1",
          "1-0",
          "0-1",
          "1/2",
          " 1. ",
          "\n1. e4 ",
          "O-O",
          "Nf3",
          "e8=Q",
          "Cf3",
          "Kp",
          "@",
          "[Event \"",
          "\n[White \"X\"]\n",
          "1-0\n[Site \"",
          "[FEN \"8/8\"]",
          "\nA - B [C44] Place, 1900\n",
          "\nSome title\n",
          "\u00ef\u00bb\u00bf",
          "\u00e2\u0099",
          "\u00bd",
          "99999999999",
          "P-K4",
          "Kt",
          " x ",
          " - ",
          "(Q1)",
          "ch",
          "C3AR",
          "PxP",
          "Castles",
          "5254",
          "(0:03)",
          "+:-",
          "\n> ",
          "<br />",
          "\t1 d4 d5",
          "\nBlancas: ",
          " contra ",
          " (1720)",
          "04/10/2025",
          " tablas",
          "\u00e2\u0080\u008e");

  private Mutations() {}

  public static String spoiltCase(Random random) {
    StringBuilder text = new StringBuilder(CASES.get(random.nextInt(CASES.size())));
    for (int left = random.nextInt(6); left > 0 && text.length() > 0; left--) {
      int at = random.nextInt(text.length());
      int end = Math.min(text.length(), at + 1 + random.nextInt(12));
      switch (random.nextInt(8)) {
        case 0 -> text.setCharAt(at, (char) random.nextInt(256));
        case 1 -> text.delete(at, end);
        case 2 -> text.insert(at, text.substring(at, end));
        case 3 -> text.setLength(at);
        default -> text.insert(at, SPLINTERS.get(random.nextInt(SPLINTERS.size())));
      }
    }
    return text.toString();
  }

  private static List<String> readCases() {
    List<String> cases = new ArrayList<>();
    try (Stream<Path> files = Files.walk(TestFiles.conformanceCase(".."))) {
      for (Path file : files.sorted().toList()) {
        if (file.toString().matches(".*\\.(pgn|txt)") && !file.endsWith("utf16-le.pgn")) {
          cases.add(Files.readString(file, ISO_8859_1));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return cases;
  }
}
