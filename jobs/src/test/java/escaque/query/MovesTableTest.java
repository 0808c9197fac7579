package escaque.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import escaque.cli.Run;
import escaque.spark.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The columns of {@code moves} that are worked out from the notes, and how a query reaches them.
 */
class MovesTableTest {
  private static final String GAMES =
      """
      [White "Ann"]
      [Black "Bob"]
      [WhiteElo "1500"]
      [BlackElo "1600"]
      [Date "2024.03.09"]
      [UTCDate "2024.03.10"]
      [UTCTime "00:30:05"]
      [TimeControl "180+2"]
      [Result "1-0"]

      1. e4 { [%eval 0.3] [%clk 0:03:00] } e5 { [%eval 0.3] [%clk 0:03:00] }
      2. Qh5 { [%eval -0.4] [%clk 0:02:55] } Nc6 { [%eval 0.0] [%clk 0:03:01.5] }
      3. Bc4 { [%eval 0.1] [%clk 0:02:50] [%emt 0:00:09] } Nf6 { [%eval #1] } 4. Qxf7# 1-0

      [White "Bob"]
      [Black "Cy"]
      [Date "2024.04.01"]
      [Time "16:00"]
      [TimeControl "90+30"]
      [Result "*"]
      [FEN "4k3/8/8/8/8/8/4P3/R3K3 b Q - 0 40"]

      40... Kd7 41. O-O-O+ Ke6 *
      """;

  @TempDir static Path folder;
  private static Path db;

  @BeforeAll
  static void importGames() throws IOException {
    db = folder.resolve("chess");
    Path file = Files.writeString(folder.resolve("games.pgn"), GAMES);
    assertThat(Run.escaque("import", file, "--db", db).status()).isZero();
  }

  @Test
  void evaluationsAndClocksGiveLossesAndTimes() {
    assertThat(
            csv(
                "SELECT san, player, rating, opponent, opponent_rating, eval_before, cp_loss, round(win_chance, 3), judgement, time_spent FROM moves WHERE game = 1"))
        .containsExactly(
            "e4,Ann,1500,Bob,1600,,,0.528,,",
            "e5,Bob,1600,Ann,1500,30,0,0.472,,",
            "Qh5,Ann,1500,Bob,1600,30,70,0.463,inaccuracy,7.0",
            "Nc6,Bob,1600,Ann,1500,-40,40,0.5,,0.5",
            "Bc4,Ann,1500,Bob,1600,0,0,0.509,,9.0",
            "Nf6,Bob,1600,Ann,1500,10,990,0.0,blunder,",
            "Qxf7#,Ann,1500,Bob,1600,,,,,");
  }

  @Test
  void gamesHaveTheirStartAndTimeControlAsNumbers() {
    assertThat(csv("SELECT started_at, base_time, increment, hour(started_at) FROM games"))
        .containsExactly("2024-03-10 00:30:05,180.0,2.0,0", "2024-04-01 16:00:00,5400.0,30.0,16");
    assertThat(Run.escaque("export", "--db", db, "--format=jsonl").out())
        .contains("\"started_at\":\"2024-04-01T16:00:00\"");
  }

  @Test
  void aSetUpPositionStartsWithItsOwnSideAndNumber() {
    assertThat(
            csv(
                "SELECT move_number, player, fen_before, material, phase, position_hash = hash_of(fen) FROM moves WHERE game = 2"))
        .containsExactly(
            "40,Cy,4k3/8/8/8/8/8/4P3/R3K3 b Q - 0 40,KRPvK,endgame,true",
            "41,Bob,8/3k4/8/8/8/8/4P3/R3K3 w Q - 1 41,KRPvK,endgame,true",
            "41,Cy,8/3k4/8/8/8/8/4P3/2KR4 b - - 2 41,KRPvK,endgame,true");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ply = 1                                   | e4 Kd7
          ply IN (3, 6)                             | Qh5 Nf6 Ke6
          ply > 6                                   | Qxf7#
          ply = 99                                  | ""
          month(date) = 4                           | Kd7 O-O-O+ Ke6
          speed = 'blitz' AND ply BETWEEN 2 AND 3   | e5 Qh5
          player = 'Bob'                            | e5 Nc6 Nf6 O-O-O+
          player = 'Bob' AND ply = 1                | ""
          player = white AND rating IS NULL         | O-O-O+
          ply = plies                               | Qxf7# Ke6
          ply = 1 OR result = '*'                   | e4 Kd7 O-O-O+ Ke6
          NOT (white_elo < 1000) AND is_check       | Qxf7#
          ply = 6 AND judgement = 'blunder'         | Nf6
          ply = 7 AND array_contains(motifs, 'check') AND phase = 'opening' | Qxf7#
          """)
  void aConditionThatIsTestedEarlyKeepsItsMeaning(String condition, String moves) {
    assertThat(String.join(" ", csv("SELECT san FROM moves WHERE " + condition))).isEqualTo(moves);
  }

  @Test
  void gamesAndHalfMovesThatAreRuledOutMakeNoRows() {
    Dataset<Row> first = table("moves").where("ply = 1 AND month(date) = 3").select("san");
    assertThat(first.collectAsList()).hasSize(1);
    assertThat(
            first
                .queryExecution()
                .executedPlan()
                .collectLeaves()
                .head()
                .metrics()
                .apply("numOutputRows")
                .value())
        .isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          SELECT count(*) FROM moves JOIN games USING (source_id, game) WHERE status IN ('valid', 'suspect') AND NOT is_duplicate | 10
          SELECT opening, material FROM moves JOIN games USING (source_id, game) WHERE san = 'e4' | King's Pawn Game,KQRRBBNNPPPPPPPPvKQRRBBNNPPPPPPP
          SELECT m.material, m.status FROM moves m JOIN games g USING (source_id, game) WHERE san = 'e4' | KQRRBBNNPPPPPPPPvKQRRBBNNPPPPPPPP,valid
          SELECT count(*) FROM moves NATURAL JOIN games | 10
          WITH m AS (SELECT * FROM moves) SELECT count(*) FROM m, range(2) WHERE status = 'valid' AND NOT is_duplicate | 20
          SELECT count(*) FROM (SELECT * FROM moves) WHERE speed = 'blitz' AND status = 'valid' | 7
          SELECT count(*) FROM problems JOIN games USING (source_id, game) WHERE NOT is_duplicate | 0
          SELECT count(*) FROM (SELECT game FROM moves WHERE year = 2024 UNION ALL SELECT game FROM moves WHERE year = 2023) | 10
          """)
  void theGamesColumnsCanBeNamedWithOrWithoutAJoin(String query, String row) {
    assertThat(csv(query)).containsExactly(row);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          date > DATE '2024-04-01'                      | 0
          date >= DATE '2024-04-01'                     | 3
          date BETWEEN '2024-03-01' AND '2024-03-09'    | 7
          date < '2024-03-09' OR year = 2025            | 0
          year <= 2024                                  | 10
          rating > 1600                                 | 0
          rating = 1600 OR white_elo < 1500             | 3
          plies < 3 OR source_id = 2                    | 0
          """)
  void aRowGroupIsReadOnlyIfItsRangesAllow(String condition, long rows) {
    Dataset<Row> moves = table("moves").where(condition);
    assertThat(moves.count()).isEqualTo(rows);
    assertThat(moves.javaRDD().getNumPartitions()).isEqualTo(Long.signum(rows));
  }

  /** The expected values are those that python-chess gives. */
  @Test
  void chess960CastlesFromTheMiddleOfAGame(@TempDir Path other) throws IOException {
    Path file =
        Files.writeString(
            other.resolve("a.pgn"),
            """
            [Variant "Chess960"]
            [FEN "1rk3r1/pp3ppp/2p2n2/3p4/3P4/2P2N2/PP3PPP/1RK3R1 w KQkq - 0 12"]

            12. O-O O-O-O 13. Ne5 *
            """);
    assertThat(Run.escaque("import", file, "--db", other.resolve("db")).status()).isZero();
    String script =
        """
        SELECT uci, fen FROM moves WHERE is_castling;
        SELECT fen_at(start_fen, moves, 3) AS fen, find_moves(start_fen, moves, 'c8b8').ply AS castles,
          find_pattern(start_fen, moves, '3r4/8/8/8/8/8/8/6K1').ply AS stands FROM games
        """;
    assertThat(Run.escaque("sql", "--db", other.resolve("db"), script, "--format=csv").out())
        .isEqualTo(
            """
            uci,fen
            c1g1,1rk3r1/pp3ppp/2p2n2/3p4/3P4/2P2N2/PP3PPP/1R3RK1 b kq - 1 12
            c8b8,2kr2r1/pp3ppp/2p2n2/3p4/3P4/2P2N2/PP3PPP/1R3RK1 w - - 2 13

            fen,castles,stands
            2kr2r1/pp3ppp/2p2n2/3pN3/3P4/2P5/PP3PPP/1R3RK1 b - - 3 13,2,2
            """);
  }

  @Test
  void aNotebookGetsTheSameTables() {
    assertThat(
            Engine.session()
                .read()
                .format("escaque")
                .load(db.toString())
                .where("NOT is_duplicate")
                .count())
        .isEqualTo(2);
    assertThat(table("problems").columns()).contains("code", "is_duplicate");
    assertThat(table("moves").toJSON().collectAsList())
        .hasSize(10)
        .isEqualTo(
            Run.escaque("sql", "--db", db, "SELECT to_json(struct(*)) AS j FROM moves")
                .out()
                .lines()
                .skip(2)
                .toList());
    assertThatThrownBy(() -> table("plies")).hasMessageContaining("games, moves or problems");
  }

  private static Dataset<Row> table(String name) {
    return Engine.session().read().format("escaque").option("table", name).load(db.toString());
  }

  private static List<String> csv(String query) {
    Run run = Run.escaque("sql", "--db", db, query, "--format=csv");
    assertThat(run.status()).as(run.err()).isZero();
    return run.out().lines().skip(1).toList();
  }
}
