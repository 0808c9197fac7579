package escaque.query;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import escaque.release.Recipes;
import escaque.rules.Fen;
import escaque.testing.TestFiles;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Queries on six games: a mate, its poorer copy, a study, a slip, a Chess960 and a forfeit. */
public class SqlTest {
  public static final Path GAMES =
      TestFiles.project("jobs/src/test/resources/escaque/sql/games.pgn");

  @TempDir static Path folder;
  private static Path db;

  @BeforeAll
  static void importGames() {
    db = folder.resolve("chess");
    assertThat(Run.escaque("import", GAMES, "--db", db).status()).isZero();
  }

  @Test
  void gamesKnowTheirCopiesWhereverTheColumnIsRead() {
    assertThat(csv("SELECT (SELECT collect_list(game) FROM games WHERE is_duplicate) AS copies"))
        .isEqualTo("copies\n[2]\n");
  }

  @Test
  void movesDescribeEachHalfMove() {
    assertThat(
            csv(
                """
                SELECT ply, move_number, color, san, uci, piece, from_square, to_square, captured,
                  promotion, concat(if(is_check, '+', ''), if(is_mate, '#', ''),
                    if(is_castling, 'O', ''), if(is_en_passant, 'ep', '')) AS flags,
                  array_contains(motifs, 'fork') AS forks, split(fen, ' ')[0] AS board
                FROM moves WHERE game IN (3, 5) OR (game = 1 AND ply = 7) ORDER BY game, ply
                """))
        .endsWith(
            """
            7,4,white,Qxf7#,h5f7,queen,h5,f7,pawn,,'+#,false,r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR
            1,30,black,b5,b7b5,pawn,b7,b5,,,,false,r3k3/6P1/8/1pPN4/8/8/8/4K2R
            2,31,white,cxb6,c5b6,pawn,c5,b6,pawn,,ep,false,r3k3/6P1/1P6/3N4/8/8/8/4K2R
            3,31,black,Rb8,a8b8,rook,a8,b8,,,,false,1r2k3/6P1/1P6/3N4/8/8/8/4K2R
            4,32,white,O-O,e1g1,king,e1,g1,,,O,false,1r2k3/6P1/1P6/3N4/8/8/8/5RK1
            5,32,black,Ra8,b8a8,rook,b8,a8,,,,false,r3k3/6P1/1P6/3N4/8/8/8/5RK1
            6,33,white,Nc7+,d5c7,knight,d5,c7,,,+,true,r3k3/2N3P1/1P6/8/8/8/8/5RK1
            7,33,black,Kd7,e8d7,king,e8,d7,,,,false,r7/2Nk2P1/1P6/8/8/8/8/5RK1
            8,34,white,g8=N,g7g8n,pawn,g7,g8,,knight,,false,r5N1/2Nk4/1P6/8/8/8/8/5RK1
            1,1,white,O-O,e1h1,king,e1,g1,,,O,false,4k3/8/8/8/8/8/8/5RK1
            """);
  }

  @Test
  void movesCarryGlyphsClocksAndEvaluations() {
    assertThat(
            csv(
                """
                SELECT san, glyph, nags, clock, eval, mate_in FROM moves
                WHERE coalesce(clock, eval, mate_in) IS NOT NULL OR size(nags) > 0
                """))
        .isEqualTo(
            """
            san,glyph,nags,clock,eval,mate_in
            e4,,[],180.0,20,
            e5,,[],179.5,-15,
            Qh5,?!,"[14,6]",,,
            Nf6,??,[4],,,1
            b5,,[],,,-3
            """);
  }

  @Test
  void problemsHaveTheirPlaces() {
    assertThat(csv("SELECT game, status, code, line, column, ply FROM problems"))
        .endsWith("\n4,illegal,ambiguous-move,34,24,5\n");
  }

  @Test
  void functionsFindPositions() {
    String afterE4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR";
    assertThat(
            csv(
                """
                SELECT fen_at(start_fen, moves, 0), fen_at(start_fen, moves, 1L),
                  fen_at(start_fen, moves, 8), fen_at(start_fen, moves, -1), fen_at(NULL, NULL, 0),
                  reaches(start_fen, moves, '%1$s'), reaches(start_fen, moves, '%1$s w'),
                  material_of('4k3/8/8/8/8/8/P7/4K2R w')
                FROM games WHERE game = 1
                """
                    .formatted(afterE4)))
        .endsWith('\n' + Fen.INITIAL + ',' + afterE4 + " b KQkq - 0 1,,,,true,false,KRPvK\n");
  }

  @Test
  void glyphsByPlyPassesOverNulls() {
    String glyphs =
        "array(NULL, named_struct('ply', 1, 'nag', NULL), named_struct('ply', 1, 'nag', 2))";
    assertThat(csv("SELECT glyphs_by_ply(" + glyphs + ", 1)[0].nags AS nags"))
        .isEqualTo("nags\n[2]\n");
  }

  @Test
  void usersTextStaysTextInEachFormat() {
    String query = "SELECT white, black AS `b.c`, -1 AS n, date, '\\u001b[2J' AS n FROM games";
    String some = query + " WHERE game IN (1, 3)";
    assertThat(sql(some).out())
        .isEqualTo(
            """
            white       b.c             n  date        n
            ----------  -------------  --  ----------  ----
            Muñoz, Ana  Ruiz, Luis     -1  2024-05-01  \ufffd[2J
            =cmd()      O'Hara, "Red"  -1  NULL        \ufffd[2J
            """);
    assertThat(csv(some)).contains("\n'=cmd(),\"O'Hara, \"\"Red\"\"\",-1,,");
    assertThat(sql(some, "--format=jsonl").out())
        .hasLineCount(2)
        .contains("{\"white\":\"=cmd()\",\"b.c\":\"O'Hara, \\\"Red\\\"\",\"n\":-1,\"date\":null,");
  }

  @Test
  void anEmptyResultKeepsItsHeadings() {
    assertThat(sql("SELECT white FROM games WHERE false").out()).isEqualTo("white\n-----\n");
  }

  @Test
  @Tag("slow")
  void aResultOfManyPagesComesWholeAndInOrder() {
    String out = csv("SELECT id, repeat('x', 20000) FROM range(0, 1000, 1, 3)");
    assertThat(out.lines().skip(1).map(line -> Long.valueOf(line.substring(0, line.indexOf(',')))))
        .isEqualTo(LongStream.range(0, 1000).boxed().toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          SELEC 1                                       | Syntax error at or near 'SELEC'
          SELECT whte FROM games                        | `white`
          SELECT * FROM partidas                        | `partidas` cannot be found
          SELECT fen_at(moves, 3) FROM games            | write fen_at(start_fen, moves, ply)
          SELECT fen_at(NULL, 'e4 e4', 2)               | not a legal line: e4 e4
          SELECT reaches(NULL, moves, '8/8') FROM games | the board does not have eight ranks
          SELECT 1 / plies FROM games                   | Division by zero
          """)
  void aMistakeGetsOneSentence(String query, String reason) {
    Run run = sql(query, "--format=csv");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(reason).doesNotContain("unexpected", "SQLSTATE").hasLineCount(1);
  }

  @Test
  @Tag("slow")
  void theManualsQueriesGiveTheirAnswers() throws Exception {
    List<String> answers =
        Recipes.all("sql.md", "Queries", "sql").stream().map(SqlTest::csv).toList();
    assertThat(answers).hasSize(7);
    assertThat(answers.get(0)).contains("\nBishop's Opening,1,100.0\n");
    assertThat(answers.get(1)).isEqualTo("captures\n1\n");
    assertThat(answers.get(2)).hasLineCount(3).contains("Muñoz");
    assertThat(answers.get(3)).contains(",33,Nc7+,").doesNotContain("Nc6");
    assertThat(answers.get(4)).hasLineCount(2).endsWith("games.pgn,ambiguous-move,1\n");
    assertThat(answers.get(5)).isEqualTo("player,loss\n");
    assertThat(answers.get(6)).contains(",-1,r3k3/6P1/1P6/3N4/8/8/8/5RK1 w - - 3 33\n");
  }

  @Test
  void theManualsDuckDbRecipesAgreeWithOurSql() throws Exception {
    List<String> recipes = Recipes.all("sql.md", "DuckDB", "sql");
    assertThat(recipes).hasSize(2);
    assertThat(duckDb(recipes.get(0))).containsExactly("scholar,2");
    assertThat(duckDb(recipes.get(1)))
        .isEqualTo(csv("SELECT game, ply, san, clock FROM moves").lines().skip(1).toList());
  }

  private static List<String> duckDb(String query) throws Exception {
    List<String> lines = new ArrayList<>();
    try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duck.createStatement();
        ResultSet rows = statement.executeQuery(query.replace("'chess/", "'" + db + '/'))) {
      while (rows.next()) {
        List<String> cells = new ArrayList<>();
        for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
          cells.add(rows.getObject(column) == null ? "" : rows.getString(column));
        }
        lines.add(String.join(",", cells));
      }
    }
    return lines;
  }

  private static String csv(String query) {
    Run run = sql(query, "--format=csv");
    assertThat(run.status()).as(run.err()).isZero();
    return run.out();
  }

  private static Run sql(String query) {
    return Run.escaque("sql", "--db", db, query);
  }

  private static Run sql(String query, String format) {
    return Run.escaque("sql", "--db", db, query, format);
  }
}
