package escaque.pgn;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.pgn.score.Tag;
import escaque.rules.Fen;
import escaque.testing.TestFiles;
import escaque.testing.TestGames;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Small files as people save and type them; {@code expected.tsv} is model-labelled. */
class ConformanceTest {
  static Stream<Arguments> cases() throws IOException {
    return Files.readAllLines(TestFiles.conformanceCase("expected.tsv")).stream()
        .skip(1)
        .map(row -> List.of(row.split("\t", -1)))
        .collect(
            groupingBy(
                row -> row.get(0), TreeMap::new, mapping(row -> row.subList(2, 7), toList())))
        .entrySet()
        .stream()
        .map(file -> Arguments.of(file.getKey(), file.getValue()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void readsAsExpected(String file, List<List<String>> expected) {
    List<List<String>> games = new ArrayList<>();
    TestGames.forEach(TestFiles.conformanceCase(file), game -> games.add(describe(game)));
    assertThat(games).isEqualTo(expected);
  }

  private static List<String> describe(Game game) {
    String turn = game.end().turn() == 0 ? " w" : " b";
    return List.of(
        game.status().id(),
        String.valueOf(game.plies()),
        game.hasBoard() ? Fen.of(game.end()).split(" ", -1)[0] + turn : "",
        game.problems().isEmpty() ? "" : game.problems().get(0).code().id(),
        Objects.requireNonNullElse(game.tags().value(Tag.WHITE), ""));
  }
}
