package escaque.select;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import escaque.query.QuerySession;
import escaque.source.database.TableKind;
import escaque.store.table.Database;
import escaque.testing.TestFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The searches as options, on the classics. */
class SearchFiltersTest {
  @TempDir static Path db;

  @BeforeAll
  static void importGames() {
    assertThat(Run.escaque("import", TestFiles.project("data/classics.pgn"), "--db", db).status())
        .isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          --moves=Qf6+ Nxf6 Be7#                              | Kieseritzky
          --moves=Qxc6+ bxc6 Ba6#                             |
          --moves=Qxc6+ bxc6 Ba6#;--either-color              | Boden
          --pattern=3k4/4B3/8/3N4/8/8/8/8                     | Kieseritzky
          --pattern=2kr4/3n4/B7/8/5B2/8/8/8;--either-color    | Boden
          --material=KB+N*P*vKQRRB*N*P*;--moves=Ke2           | Kieseritzky
          --motif=double-check,enPassant;--to=1853            | Dufresne
          --where=find_moves(start_fen, moves, 'Ba3#').side = 'black' | Boden
          --where=material_of(fen_at(start_fen, moves, plies)) LIKE 'KBNN%' | Kieseritzky
          """)
  void anOptionFindsItsGames(String options, String black) {
    Run run = export(options);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(
            run.out()
                .lines()
                .filter(line -> line.startsWith("[Black "))
                .map(line -> line.split("[\",]", -1)[1]))
        .containsExactly(black == null ? new String[0] : new String[] {black});
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          --moves=e4 Zz5     | --moves cannot be 'e4 Zz5': `Zz5` is not a move
          --pattern=8/8/N7   | --pattern takes a FEN, and in '8/8/N7' the board does not have eight ranks
          --motif=frok       | `frok` is none of check,
          --either-color     | --either-color needs a search
          --where=reflect('java.lang.Math', 'abs', -1) = '1'          | only queries are run
          --where=EXISTS (SELECT TRANSFORM(1) USING 'true' AS (x))    | only queries are run
          """)
  void aMistakeGetsOneSentence(String options, String reason) {
    assertThat(export(options).err()).contains(reason).hasLineCount(1);
  }

  @Test
  void theMatchOfTheLastSearchIsAColumn() {
    Filters moves =
        Filters.NONE
            .finding(SearchOption.MATERIAL, "KQ*R*B*N*P*vKQ*R*B*N*P*", false)
            .finding(SearchOption.MOVES, "Qxc6+ bxc6", true);
    assertThat(matches(moves, "match_ply", "match_side")).containsExactly("28 black");
    Filters motif = moves.finding(SearchOption.MOTIF, "longCastling", false);
    assertThat(matches(motif, "match_ply", "match_side", "material_won"))
        .containsExactly("20 black 0");
  }

  private static List<String> matches(Filters filters, String... columns) {
    Dataset<Row> games =
        new QuerySession(Selection.of(Database.open(db.toString()), filters))
            .table(TableKind.GAMES);
    assertThat(games.columns()).endsWith(columns);
    return games.selectExpr(columns).collectAsList().stream()
        .map(row -> row.mkString(" "))
        .toList();
  }

  private static Run export(String options) {
    return Run.escaque(
        Stream.concat(Stream.of("export", "--db", db), Stream.of(options.split(";", -1)))
            .toArray());
  }
}
