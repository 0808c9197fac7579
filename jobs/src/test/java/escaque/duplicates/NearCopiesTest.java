package escaque.duplicates;

import static escaque.select.Scores.exported;
import static escaque.select.Scores.game;
import static escaque.select.Scores.imported;
import static escaque.select.Scores.randomMoves;
import static escaque.select.Scores.succeeds;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.rules.Fen;
import escaque.rules.Position;
import escaque.rules.San;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NearCopiesTest {
  private static final String PEOPLE = "White=Steinitz, Wilhelm; Black=Lasker, Emanuel;";

  /**
   * Each paragraph has games that start alike, with their half-moves and tags. A game is kept (+),
   * folded (-) or kept in doubt (?). Where no names are given, they are two people's.
   */
  private static final String CASES =
      """
      + 30 Date=1894; Round=9
      - 30 White=Steinitz, William; Black=Lasker, Emanuel

      + 60 White=Dominguez, Lenier; Black=Tal, M
      - 60 White=Dominguez, Leinier; Black=Tal, M

      + 60 White=García, Mario; Black=Tal, M
      ? 60 White=García, María; Black=Tal, M

      + 50 Date=1894; Round=9; Result=1-0
      - 50 Date=1895; Round=8; Result=1-0

      + 49 Date=1894; Result=1-0
      ? 49 Date=1895; Result=1-0

      + 63 Date=2019; Round=1; Result=1/2-1/2
      ? 63 Date=2023; Round=5; Result=1/2-1/2
      - 63 Date=2020; Round=1; Result=1/2-1/2; Event=?

      - 49 Date=1894; Round=9; Annotator=Richer; Result=1-0
      + 70 Date=1894; Round=9; Result=1-0

      ? 49 Date=1894; Result=1/2-1/2
      + 70 Date=1894; Result=1/2-1/2

      - 60 Round=9; Result=1-0; Annotator=Richer
      + 60 Round=9; Result=0-1

      + 70 White=Kasparov; Black=Karpov; Date=1985; Round=11
      - 60 White=Kasparov; Black=Karpov; Date=1985; Round=11

      + 90 Round=9; Result=1-0
      ? 60 Round=9; Result=1/2-1/2

      + 90 White=Stockfish 16; Black=Komodo 14; Round=1; Result=1-0
      ? 90 White=Stockfish 16; Black=Komodo 14; Round=3; Result=1-0

      + 90 White=Deep Fritz; Black=Deep Junior; Round=1; Result=1-0
      ? 90 White=Deep Fritz; Black=Deep Junior; Round=3; Result=1-0

      + 90 White=ana; Black=luis; Site=https://lichess.org/aaaaaaaa
      + 90 White=ana; Black=luis; Site=https://lichess.org/bbbbbbbb
      - 50 White=ana; Black=luis; Site=https://lichess.org/aaaaaaaa

      + 90 White=ana; Black=luis; Date=2013.01.01
      ? 85 White=ana; Black=luis; Date=2013.01.01

      + 90 UTCTime=10:00:00
      + 90 UTCTime=11:00:00
      ? 85 Event=One of the two

      + 60 Date=2000; Round=1; Result=1/2-1/2
      - 60 Date=2001; Round=1; Result=1/2-1/2
      ? 60 Date=2002; Round=1; Result=1/2-1/2
      """;

  @TempDir Path folder;

  @Test
  void foldsOnlyWhatCanOnlyBeOneGame() throws IOException {
    StringBuilder pgn = new StringBuilder();
    List<String> lines = new ArrayList<>();
    for (String paragraph : CASES.split("\n\n", -1)) {
      int seed = lines.size();
      for (String line : paragraph.lines().toList()) {
        String[] parts = line.split(" ", 3);
        String tags = parts[2].startsWith("White") ? parts[2] : PEOPLE + parts[2];
        pgn.append(game(tags, randomMoves(seed, Integer.parseInt(parts[1]))));
        lines.add(line);
      }
    }
    Path database = imported(folder, pgn);

    List<String> folded = column("copy_game", database);
    List<String> doubtful = column("copy_game", database, "--near");

    List<String> found = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      String game = Integer.toString(index + 1);
      String mark = folded.contains(game) ? "-" : doubtful.contains(game) ? "?" : "+";
      found.add(mark + lines.get(index).substring(1));
    }
    assertThat(found).isEqualTo(lines);
    assertThat(exported(database, "game")).hasSize(lines.size() - folded.size());
    assertThat(column("copy_game", database, "--near", "--master", "local[2]")).isEqualTo(doubtful);
  }

  @Test
  void keepsTheResultInWhichTheLastMoverWinsWhenBlackStarts() throws IOException {
    String[] moves = randomMoves(4, 61).split(" ", 2);
    Position start = Position.initial();
    start.play(San.parse(start, moves[0]));
    String tags = PEOPLE + "FEN=" + Fen.of(start) + "; Result=";
    Path database = imported(folder, game(tags + "0-1", moves[1]) + game(tags + "1-0", moves[1]));
    assertThat(exported(database, "result")).containsExactly("1-0");
  }

  @Test
  void saysHowCopiesDifferAndUnfoldsWhenTheKeptOneGoes() throws IOException {
    Path database = imported(folder, game(PEOPLE + "Date=1894; Round=9", randomMoves(1, 90)));
    String slip = randomMoves(2, 60);
    String other = randomMoves(2, 59) + " --";
    Path more =
        Files.writeString(
            folder.resolve("more.pgn"),
            game(PEOPLE + "Date=1895; Round=9", randomMoves(1, 85))
                + game(PEOPLE, slip)
                + game(PEOPLE, other));
    succeeds("import", more, "--db", database);

    assertThat(succeeds("db", "duplicates", "--db", database).out().replace(folder + "/", ""))
        .isEqualTo(
            """
            white                black            date  round  result  plies  differs in       where
            Steinitz, Wilhelm    Lasker, Emanuel  1894  9      *          90                   games.pgn:1
              Steinitz, Wilhelm  Lasker, Emanuel  1895  9      *          85  cut short, date  more.pgn:1
            """);
    assertThat(column("differs_in", database, "--near")).containsExactly("moves from half-move 60");

    succeeds("db", "remove", "--db", database, "games.pgn");
    assertThat(exported(database, "plies")).contains("85");
    assertThat(succeeds("db", "duplicates", "--db", database).err()).contains("No game is folded");
  }

  /** Comparing each with each would take hours. */
  @Test
  @Tag("slow")
  void keepsApartAGreatManyLongGamesThatStartAlike() throws IOException {
    String moves = randomMoves(3, 60);
    StringBuilder pgn = new StringBuilder();
    for (int round = 1; round <= 40_000; round++) {
      pgn.append(game(PEOPLE + "Round=" + round, moves));
      pgn.append(game("White=Steinitz, N" + round + "x; Black=Lasker, Emanuel", moves));
    }
    Path database = imported(folder, pgn);

    assertThat(column("copy_game", database)).isEmpty();
    assertThat(column("copy_game", database, "--near")).isEmpty();
  }

  private static List<String> column(String name, Path database, String... options)
      throws IOException {
    Object[] arguments =
        Stream.concat(
                Stream.of("db", "duplicates", "--db", database, "--format", "csv"),
                Stream.of(options))
            .toArray();
    return CSVFormat.DEFAULT
        .builder()
        .setHeader()
        .get()
        .parse(new StringReader(succeeds(arguments).out()))
        .stream()
        .map(row -> row.get(name))
        .toList();
  }
}
