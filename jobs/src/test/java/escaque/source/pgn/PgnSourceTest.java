package escaque.source.pgn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import escaque.cli.Run;
import escaque.query.SqlTest;
import escaque.spark.Engine;
import escaque.store.schema.Column;
import escaque.testing.TestFiles;
import escaque.text.UserError;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PgnSourceTest {
  private static final String GAMES = SqlTest.GAMES.toString();

  @TempDir Path folder;

  @Test
  void rowsEqualThoseOfAnImportWhereverTheSplitsFall() {
    String other = TestFiles.conformanceCase("variations-nested.pgn").toString();
    assertThat(Run.escaque("import", GAMES, other, "--db", folder).status()).isZero();
    List<String> stored =
        json(
            Engine.session()
                .read()
                .parquet(folder + "/games")
                .selectExpr(Column.ALL.stream().map(Column::id).toArray(String[]::new)));
    Dataset<Row> split = pgn().option("splitSize", "200").load(GAMES, other);
    assertThat(split.javaRDD().getNumPartitions()).isGreaterThan(4);
    assertThat(json(split)).hasSizeGreaterThan(6).isEqualTo(stored);
    assertThat(json(pgn().load(GAMES, other))).isEqualTo(stored);
  }

  @Test
  void tablesAndFeedsGiveTheirRows() throws Exception {
    Files.writeString(folder.resolve("a.csv"), "white,moves\n\nAna,e4 e5\n");
    Files.writeString(folder.resolve("b.ndjson"), "{\"moves\":\"d4 d5\"}\n\n".repeat(3));
    Dataset<Row> games = pgn().option("splitSize", "20").load(folder.toString());
    assertThat(strings(games.selectExpr("concat_ws(' ', game, line, moves)")))
        .containsExactly("1 3 e4 e5", "1 1 d4 d5", "2 3 d4 d5", "3 5 d4 d5");
  }

  @Test
  void onlyTheColumnsThatAreReadAreWorkedOut() {
    Dataset<Row> games = pgn().load(GAMES).where("plies = 8").select("white");
    assertThat(games.queryExecution().executedPlan().toString()).contains("pgn [white, plies]");
    assertThat(strings(games)).containsExactly("=cmd()");
  }

  @Test
  void aPartOfAStructCanBeRead() {
    assertThat(strings(pgn().load(GAMES).selectExpr("explode(problems.message)")))
        .singleElement()
        .asString()
        .contains("Nd2");
  }

  @Test
  void aLimitReadsPastTheFirstSplitOnlyIfItMust() {
    Dataset<Row> games = pgn().option("splitSize", "200").load(GAMES).select("event");
    assertThat(games.limit(1).queryExecution().sparkPlan().collectLeaves().head().execute())
        .matches(scan -> scan.getNumPartitions() == 1);
    assertThat(strings(games.limit(3))).containsExactly("Club", "Club", "Study");
  }

  @Test
  void smallFilesShareATaskAndOddNamesAreRead() throws Exception {
    for (String name : List.of("_a.pgn", "b [1].pgn", "c.pgn")) {
      Files.copy(SqlTest.GAMES, folder.resolve(name));
    }
    Dataset<Row> all = pgn().load(folder.toString()).select("event");
    assertThat(all.javaRDD().glom().map(List::size).collect()).containsExactly(18);
    assertThat(pgn().load(folder + "/b [1].pgn").count()).isEqualTo(6);
    assertThat(pgn().load(folder + "/[bc]*.pgn").count()).isEqualTo(12);
  }

  @Test
  void theNotationCanBeNamed() throws Exception {
    String file = Files.writeString(folder.resolve("a.pgn"), "1. e4 e5 2. Re2 *").toString();
    assertThat(strings(pgn().option("notation", "es").load(file).select("moves")))
        .containsExactly("e4 e5 Ke2");
  }

  @Test
  void aMissingFileFailsAtOnce() {
    assertThatThrownBy(() -> pgn().load(folder + "/none*.pgn"))
        .isInstanceOf(UserError.class)
        .hasMessageContaining("none*.pgn");
  }

  private static DataFrameReader pgn() {
    return Engine.session().read().format("pgn");
  }

  private static List<String> json(Dataset<Row> rows) {
    return rows.toJSON().collectAsList();
  }

  private static List<String> strings(Dataset<Row> column) {
    return column.as(Encoders.STRING()).collectAsList();
  }
}
