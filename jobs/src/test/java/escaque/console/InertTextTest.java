package escaque.console;

import static escaque.select.Scores.export;
import static escaque.select.Scores.imported;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import escaque.cli.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A name that would clear the screen and reverse the line, through each format. */
class InertTextTest {
  private static final String NAME = "A\u001b[2J\u009b\u007fñ";

  /** The reader drops direction marks from tags, but keeps them in comments. */
  private static final String COMMENT = "{ a\u202e\u2067\u200fb }";

  private static final String SHOWN = "A\ufffd[2J" + "\ufffd".repeat(2) + "ñ";
  private static final String SHOWN_COMMENT = "{ a" + "\ufffd".repeat(3) + "b }";
  private static final String QUERY = "SELECT white FROM games";

  @TempDir static Path home;

  private final Path database = home.resolve("db");

  @BeforeAll
  static void importGames() throws IOException {
    imported(home, "[White \"" + NAME + "\"]\n\n1. e4 " + COMMENT + " *\n");
  }

  @Test
  void directionMarksAreEscapedOrReplaced() {
    String query = "SELECT movetext FROM games";
    assertThat(Run.escaque("sql", "--db", database, "--format", "jsonl", query).out())
        .containsIgnoringCase("{ a\\u202e\\u2067\\u200fb }");
    assertThat(Run.escaque("sql", "--db", database, "--format", "csv", query).out())
        .contains(SHOWN_COMMENT);
  }

  @Test
  void jsonLinesEscapeItAndLoseNothing() throws IOException {
    for (Run run :
        List.of(
            export(database, "--format", "jsonl"),
            Run.escaque("check", home.resolve("games.pgn"), "--all", "--format", "jsonl"),
            Run.escaque("sql", "--db", database, "--format", "jsonl", QUERY))) {
      assertThat(run.out()).matches("[ -~ñ]+\n");
      assertThat(new ObjectMapper().readTree(run.out()).get("white").asText()).isEqualTo(NAME);
    }
  }

  @Test
  void csvReplacesIt() {
    assertThat(export(database, "--format", "csv").out()).contains(SHOWN);
    assertThat(Run.escaque("sql", "--db", database, "--format", "csv", QUERY).out())
        .contains(SHOWN);
    assertThat(CsvCells.text("a\tb\r\nc\rd")).isEqualTo("a\tb\r\nc d");
  }

  @Test
  void pgnKeepsItExceptOnATerminal() {
    assertThat(export(database).out()).contains(NAME, COMMENT);
    System.setProperty("escaque.terminal.out", "true");
    try {
      assertThat(export(database).out())
          .isEqualTo("[White \"" + SHOWN + "\"]\n\n1. e4 " + SHOWN_COMMENT + " *\n\n");
    } finally {
      System.clearProperty("escaque.terminal.out");
    }
  }
}
