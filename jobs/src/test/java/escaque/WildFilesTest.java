package escaque;

import static escaque.cli.Run.escaque;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import escaque.cli.Run;
import escaque.store.Duck;
import escaque.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files as people keep them give, once imported, the model-labelled answers of expected.jsonl. */
class WildFilesTest {
  private static final Path WILD = TestFiles.project("ingest/src/test/resources/wild");
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path folder;

  static List<Named<JsonNode>> answers() throws IOException {
    List<Named<JsonNode>> answers = new ArrayList<>();
    for (String line : Files.readAllLines(WILD.resolve("expected.jsonl"))) {
      JsonNode answer = JSON.readTree(line);
      answers.add(Named.of(answer.get("file").asText(), answer));
    }
    return answers;
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("answers")
  void aFileGivesItsAnswer(JsonNode answer) throws IOException {
    Path file = WILD.resolve(answer.get("file").asText());
    Run run = escaque("import", file, "--db", folder.resolve("db"));
    List<JsonNode> games = run.status() == 0 ? storedGames() : List.of();
    if (answer.has("or_names")
        && games.stream().noneMatch(game -> game.get("status").asText().equals("valid"))) {
      assertThat(run.err() + escaque("check", file).out())
          .contains(answer.get("or_names").asText());
      return;
    }
    assertThat(games).as(run.err()).hasSize(answer.get("games").size());
    for (int index = 0; index < games.size(); index++) {
      for (Map.Entry<String, JsonNode> column : answer.get("games").get(index).properties()) {
        JsonNode expected = column.getValue();
        boolean isChoice = expected.path(0).isTextual();
        assertThat(isChoice ? expected : List.of(expected))
            .as("%s of game %d", column.getKey(), index + 1)
            .contains(games.get(index).get(column.getKey()));
      }
    }
  }

  private List<JsonNode> storedGames() throws IOException {
    List<JsonNode> games = new ArrayList<>();
    for (String row :
        Duck.query(folder.resolve("db"), "SELECT to_json(games) FROM games ORDER BY game")) {
      games.add(JSON.readTree(row));
    }
    return games;
  }
}
