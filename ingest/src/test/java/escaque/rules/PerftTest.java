package escaque.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdInputStream;
import escaque.testing.TestFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Counts every line of play to a depth, against published counts. */
class PerftTest {
  private static final long MOST_NODES = 1_000_000;
  private static final Pattern POSITION_OR_COUNT =
      Pattern.compile("(?m)^(?:epd )?([1-8a-zA-Z/]{15,} [^;\\r\\n]*)|(?:perft |D)(\\d+) (\\d+)");

  private record Count(int depth, long nodes) {}

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          the start          | rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1             | 4 | 197281
          Kiwipete           | r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -     | 3 | 97862
          en passant pins    | 8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -                                | 5 | 674624
          promotions         | r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1     | 4 | 422333
          a knight on f2     | rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8            | 3 | 62379
          Chess960, Shredder | bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9    | 4 | 326672
          Chess960, one side | b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE - 1 9          | 4 | 273318
          """)
  void wellKnownPositions(String name, String fen, int depth, long nodes) {
    assertThat(perft(Fen.parse(fen), depth)).as(name).isEqualTo(nodes);
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "chess-epds/ferdy_perft_double_checks.epd",
        "chess-epds/ferdy_perft_enpassant_1.epd.zst",
        "ethereal/fischer.epd",
        "ethereal/standard.epd",
        "python-chess/chess960.perft",
        "python-chess/random.perft.zst",
        "python-chess/tricky.perft"
      })
  void publishedSuites(String suite) throws IOException {
    Map<String, Count> counts = deepestCounts(TestFiles.shared("corpus/suites/perft/" + suite));
    assertThat(counts).hasSizeGreaterThan(10);
    counts.entrySet().parallelStream()
        .forEach(
            entry ->
                assertThat(perft(Fen.parseChess960(entry.getKey()), entry.getValue().depth()))
                    .as(entry.getKey())
                    .isEqualTo(entry.getValue().nodes()));
  }

  private static Map<String, Count> deepestCounts(Path suite) throws IOException {
    Map<String, Count> counts = new LinkedHashMap<>();
    try (InputStream file = Files.newInputStream(suite);
        InputStream in = suite.toString().endsWith(".zst") ? new ZstdInputStream(file) : file) {
      Matcher item =
          POSITION_OR_COUNT.matcher(new String(in.readAllBytes(), StandardCharsets.UTF_8));
      String fen = "";
      while (item.find()) {
        if (item.group(1) != null) {
          fen = item.group(1);
        } else if (Long.parseLong(item.group(3)) < MOST_NODES) {
          counts.put(
              fen, new Count(Integer.parseInt(item.group(2)), Long.parseLong(item.group(3))));
        }
      }
    }
    return counts;
  }

  private static long perft(Position position, int depth) {
    return perft(position, depth, new int[depth + 1][Moves.MAX_LEGAL]);
  }

  private static long perft(Position position, int depth, int[][] moves) {
    int count = Moves.legal(position, moves[depth]);
    if (depth <= 1) {
      return depth == 0 ? 1 : count;
    }
    long nodes = 0;
    Position next = position.copy();
    for (int index = 0; index < count; index++) {
      next.copyFrom(position);
      next.play(moves[depth][index]);
      nodes += perft(next, depth - 1, moves);
    }
    return nodes;
  }
}
