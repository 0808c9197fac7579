package escaque.select;

import static escaque.select.Scores.exported;
import static escaque.select.Scores.game;
import static escaque.select.Scores.imported;
import static escaque.select.Scores.randomMoves;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.release.Recipes;
import escaque.testing.TestFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DuplicatesTest {
  /** Each paragraph is a case: why, its plies, and games with one score. The kept have a plus. */
  private static final String CASES =
      """
      exact copies: 7
      + White=Ana; Black=Luis
      - White=Ana; Black=Luis
      - White=Ana; Black=Luis

      respelled: 60
      + White=Kortschnoj, Viktor; Black=Hübner, Robert; Date=1980.12.20; Event=Merano
      - White=Victor Korchnoi; Black=Huebner,R; Date=1980.??.??; Event=Candidates final

      tag-poor: 7
      - White=Morphy, Paul; Black=Brunswick
      + White=Morphy, Paul; Black=Brunswick; Date=1858.11.02; Round=1; Result=1-0

      with no tags at all: 40
      + White=Ana; Black=Luis
      - Event=?

      annotated, though it has fewer tags: 30
      - White=Tal, Mikhail; Black=Botvinnik; Date=1960.03.15; Round=1; Site=Moscow
      + White=Tal, M.; Black=Botvinnik | {A note.}
      - White=Tal, M.; Black=Botvinnik; Round=1 | {[%clk 0:05:00]}

      a round and its board: 10
      + White=Ana; Black=Luis; Round=04; Date=2020.01.01; Event=Liga
      - White=Ana; Black=Luis; Round=4.2; Date=2020.01.01; Event=League

      one address, whatever the names say: 4
      + White=?; Black=Anonymous; Site=https://lichess.org/abcdefgh
      - White=?; Black=?; Link=https://lichess.org/abcdefgh

      two Scholar's mates: 7
      + White=Ana; Black=Luis; Date=2024.03.15
      + White=Eva; Black=Luis; Date=2024.03.15
      + Date=2024.03.15
      + Date=2024.03.15

      rematches on one day: 7
      + White=Ana; Black=Luis; Date=2024.03.15; Round=1.1
      + White=Ana; Black=Luis; Date=2024.03.15; Round=1.2
      + White=Ana; Black=Luis; Date=2024.03.15; Round=2

      rematches online: 7
      + White=ana; Black=luis; UTCTime=10:00:00; Site=https://lichess.org/aaaaaaaa
      + White=ana; Black=luis; UTCTime=10:00:00; Site=https://lichess.org/bbbbbbbb
      + White=ana; Black=luis; UTCTime=10:02:00

      a stock draw at two events: 30
      + White=Sax; Black=Nunn; Date=1988.??.??; Event=Belfort; Result=1/2-1/2
      + White=Sax; Black=Nunn; Date=1988.??.??; Event=Reykjavik; Result=1/2-1/2

      a long known draw: 63
      + White=Naroditsky,D; Black=Ding Liren; Date=2019.02.20; Result=1/2-1/2
      + White=Karjakin,Sergey; Black=Artemiev,V; Date=2023.12.02; Result=1/2-1/2

      sisters, and colours reversed: 50
      + White=Polgar, Judit; Black=Nunn
      + White=Polgar, Sofia; Black=Nunn
      + White=Nunn; Black=Polgar, Judit

      a poor copy that fits two games does not join them: 20
      - White=Ana; Black=Luis; Round=1
      + White=Ana; Black=Luis; Round=2
      + White=Ana; Black=Luis | {Round one, or two?}

      nor does one that comes first and lacks the event: 30
      - White=Sax; Black=Nunn; Date=1988.??.??; Result=1/2-1/2
      + White=Sax; Black=Nunn; Date=1988.??.??; Event=Belfort; Result=1/2-1/2
      + White=Sax; Black=Nunn; Date=1988.??.??; Event=Reykjavik; Result=1/2-1/2

      or the given name: 30
      + White=Polgar; Black=Nunn
      - White=Polgar, Judit; Black=Nunn
      + White=Polgar, Sofia; Black=Nunn

      nor does a better identified one: 20
      + White=Ana; Black=Luis; Round=1; Event=Liga
      - White=Ana; Black=Luis; Date=2024.03.15
      + White=Ana; Black=Luis; Date=2024.03.16
      """;

  @TempDir Path folder;

  @Test
  void foldsCopiesAndNeverLookalikes() throws IOException, SQLException {
    StringBuilder pgn = new StringBuilder();
    List<String> lines = new ArrayList<>();
    for (String paragraph : CASES.split("\n\n", -1)) {
      String[] title = paragraph.lines().findFirst().orElseThrow().split(": ", -1);
      String moves = randomMoves(lines.size(), Integer.parseInt(title[1]));
      for (String line : paragraph.lines().skip(1).toList()) {
        String[] parts = (line.substring(2) + "|").split("\\|", -1);
        pgn.append(game(parts[0], moves + parts[1]));
        lines.add(line + " (" + title[0] + ")");
      }
    }
    Path database = imported(folder, pgn);

    List<String> kept = exported(database, "game");

    SoftAssertions cases = new SoftAssertions();
    for (int index = 0; index < lines.size(); index++) {
      String line = lines.get(index);
      cases.assertThat(kept.contains("" + (index + 1))).as(line).isEqualTo(line.startsWith("+"));
    }
    cases.assertAll();
    assertThat(Scores.export(database).err()).contains("folded 13 duplicates");
    assertThat(exported(database, "game", "--keep-duplicates")).hasSameSizeAs(lines);
    assertThat(keptByRecipe(database)).isEqualTo(kept);
  }

  @Test
  void theCountersOfAFenDoNotPartCopies() throws IOException {
    String tags = "White=Ana; Black=Luis; FEN=6k1/5ppp/8/8/8/8/8/R3K3 w - - ";
    Path database = imported(folder, game(tags + "0 1", "Ra7") + game(tags + "3 41", "Ra7"));
    assertThat(exported(database, "game")).containsExactly("1");
  }

  /** The SQL compares every pair, so it checks that splitting large groups loses none. */
  @Test
  void everyPairAgreesOnLargeGroupsWithRandomTags() throws IOException, SQLException {
    Random random = new Random(1);
    List<String> names =
        List.of(
            "?",
            "Polgar",
            "Polgar, J",
            "Judit Polgár",
            "Polgar, Sofia",
            "So, W",
            "Wesley So",
            "Jussupow, Artur",
            "Yusupov,A",
            "Nielsen,PH",
            "Nielsen, Peter Heine",
            "O'Kelly",
            "P 1",
            "P 12",
            "Łaszló Søn",
            "Laslo Son",
            "Anonymous",
            "Иванов, И");
    StringBuilder pgn = new StringBuilder();
    for (int index = 0; index < 1500; index++) {
      String tags =
          String.join(
              ";",
              "White=" + names.get(random.nextInt(names.size())),
              "Black=" + names.get(random.nextInt(names.size())),
              seldom(random, "Round=1", "Round=2", "Round=1.1", "Round=1.2", "Round=-"),
              seldom(random, "Date=2020.01.01", "Date=2020.01.02", "Date=2020.02.??", "Date=2021"),
              seldom(random, "Event=A", "Event=B", "Event=?"),
              seldom(random, "Site=https://a.org/1", "Site=https://a.org/2", "UTCTime=10:00:00"),
              seldom(random, "Result=1-0", "Result=1/2-1/2"));
      // Longer games may also be folded as copies with a fault.
      int plies = List.of(10, 25, 39).get(random.nextInt(3));
      pgn.append(game(tags, randomMoves(plies, plies) + seldom(random, " $1")));
    }
    Path database = imported(folder, pgn);

    assertThat(exported(database, "game"))
        .hasSizeBetween(500, 1400)
        .isEqualTo(keptByEveryPair(database));
  }

  /** Comparing each with each would take hours. */
  @Test
  @Tag("slow")
  void keepsApartAGreatManyScholarsMates() throws IOException {
    StringBuilder pgn = new StringBuilder();
    IntStream.range(0, 300_000)
        .mapToObj(
            index ->
                switch (index % 3) {
                  case 0 -> "White=Player " + index + "; Black=Player " + (index + 1);
                  case 1 -> "White=Ana; Black=Luis; Event=Lesson " + index;
                  default -> "White=bot; Black=other; Site=https://lichess.org/" + index;
                })
        .forEach(tags -> pgn.append(game(tags + "; Result=1-0", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#")));
    pgn.append(game("White=Player 3; Black=Player 4", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"));

    assertThat(Scores.export(imported(folder, pgn), "--out", folder.resolve("out.pgn")).err())
        .startsWith("Exported 300,000 games; folded 1 duplicate ");
  }

  @Test
  @Tag("slow")
  void theRecipeAgreesOnTheMasterGames() throws IOException, SQLException {
    Path database = folder.resolve("db");
    Scores.succeeds("import", TestFiles.shared("corpus/otb"), "--db", database);

    assertThat(exported(database, "game", "--include-bad"))
        .hasSizeBetween(300_700, 301_100)
        .isEqualTo(keptByRecipe(database));
    assertThat(exported(database, "white", "--where", "plies = 63 AND year IN (2019, 2023)"))
        .contains("Naroditsky,D", "Karjakin,Sergey");
  }

  private static String seldom(Random random, String... choices) {
    return random.nextInt(3) == 0 ? choices[random.nextInt(choices.length)] : "";
  }

  private static List<String> keptByRecipe(Path database) throws IOException, SQLException {
    String recipe = Recipes.first("duplicates.md", "In DuckDB", "sql");
    return games(database, recipe.strip().replace(";", " ORDER BY source_id, game"));
  }

  private static List<String> keptByEveryPair(Path database) throws IOException, SQLException {
    try (InputStream sql = DuplicatesTest.class.getResourceAsStream("matching.sql")) {
      return games(database, new String(sql.readAllBytes(), UTF_8));
    }
  }

  private static List<String> games(Path database, String sql) throws SQLException {
    List<String> games = new ArrayList<>();
    try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duckDb.createStatement()) {
      ResultSet rows = statement.executeQuery(sql.replace("'chess/", "'" + database + "/"));
      while (rows.next()) {
        games.add(rows.getString("game"));
      }
    }
    return games;
  }
}
