package escaque.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import escaque.cli.Run;
import escaque.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A report that a test has had written. */
record Written(Path folder, String summary, JsonNode json) {
  /** Twelve games, few enough to work every figure out by hand. */
  static final Path CLUB = TestFiles.project("jobs/src/test/resources/report/club.pgn");

  static Written report(Path folder, Object... arguments) throws IOException {
    Run run =
        Run.escaque(
            Stream.concat(Stream.of("report", "--out", folder), Stream.of(arguments)).toArray());
    assertThat(run.status()).as(run.err()).isZero();
    return new Written(
        folder, run.out(), new ObjectMapper().readTree(folder.resolve("report.json").toFile()));
  }

  /** A report on some games, which are saved in a new folder inside this one. */
  static Written of(Path parent, String pgn, Object... arguments) throws IOException {
    Path own = Files.createTempDirectory(parent, "report");
    Path games = Files.writeString(own.resolve("games.pgn"), pgn);
    return report(
        own.resolve("out"), Stream.concat(Stream.of(games), Stream.of(arguments)).toArray());
  }

  /**
   * A game whose tags are given as in {@code White=Ana|BlackElo=1500}. The moves end in the result.
   */
  static String game(String tags, String moves) {
    return Stream.of(tags.split("\\|", -1))
        .map(tag -> "[" + tag.replaceFirst("=", " \"") + "\"]\n")
        .collect(Collectors.joining("", "", "\n" + moves + "\n\n"));
  }

  /** Some fields of each row of a table, joined by bars. */
  List<String> rows(String table, String... fields) {
    List<String> rows = new ArrayList<>();
    for (JsonNode row : table(table)) {
      rows.add(
          Stream.of(fields)
              .map(field -> row.required(field).asText())
              .collect(Collectors.joining("|")));
    }
    return rows;
  }

  JsonNode table(String id) {
    for (JsonNode section : json.get("sections")) {
      if (section.has(id)) {
        return section.get(id);
      }
    }
    throw new AssertionError("there is no table " + id);
  }

  Path page() {
    return folder.resolve("index.html");
  }

  /** The text of each file, by its name. */
  Map<String, String> files() throws IOException {
    Map<String, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        texts.put(file.getFileName().toString(), Files.readString(file));
      }
    }
    return texts;
  }
}
