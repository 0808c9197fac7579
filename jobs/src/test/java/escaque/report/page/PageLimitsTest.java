package escaque.report.page;

import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.figures.TableColumn.Kind.SHARE;
import static escaque.report.figures.TableColumn.Kind.TEXT;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import escaque.report.figures.CellText;
import escaque.report.figures.ListedGame;
import escaque.report.figures.SharedColumns;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.text.Language;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

/** Whatever the page leaves out, it says so. */
class PageLimitsTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final CellText cells = new CellText(Language.EN);
  private final PageGames noGames = new PageGames(List.of(), cells);

  @Test
  void theLongestNotesGiveWayUntilTheGamesFit() throws IOException {
    Random random = new Random(1);
    List<ListedGame> games = new ArrayList<>();
    for (int size : new int[] {10, 40_000, 1_000, 50_000}) {
      byte[] noise = new byte[size];
      random.nextBytes(noise);
      String pgn = "1. e4 {" + HexFormat.of().formatHex(noise) + "} e5 *";
      games.add(new ListedGame(size, "a.pgn", 1, 1, pgn, null, null, 0));
    }
    String packed = new PageGames(games, cells).packed(20_000);
    assertThat(packed).hasSizeLessThan(20_000);
    JsonNode held =
        JSON.readTree(
            new GZIPInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(packed))));
    assertThat(held.findValuesAsText("lacksNotes"))
        .containsExactly("false", "true", "false", "true");
    assertThat(held.findValuesAsText("tokens").get(1)).isEqualTo("e4,e2e4\te5,e7e5");
  }

  @Test
  void aTableTooLongForThePageNamesItsFile() {
    Table table = new Table("files", "Files", "Archivos").with(column(TEXT, "file"));
    IntStream.range(0, 5_003).forEach(row -> table.add("file" + row));
    assertThat(Grid.of(table, cells, noGames).cut()).contains("5,000 of 5,003", "files.csv");
  }

  @Test
  void aGridHasEveryColumnAndSaysHowManyArePrinted() {
    Table table =
        new Table("wide", "Wide", "Ancha")
            .drawnAs(View.wide(View.Shape.MATRIX_BY_COLUMN, "row", "column", "games"));
    table.with(column(TEXT, "row"), column(NUMBER, "column"), column(COUNT, "games"));
    IntStream.range(0, 40).forEach(column -> table.add("Sicilian", column, 1));
    Grid grid = new Pivot(table, cells, noGames).grid();
    assertThat(grid.headings()).hasSize(41);
    assertThat(grid.printCut()).startsWith("14 of 40 columns");
  }

  @Test
  void aChartKeepsAYearThatRestsOnTooLittleAsAGap() throws IOException {
    Table table =
        new Table("trend", "Trend", "Tendencia")
            .drawnAs(View.wide(View.Shape.LINES, "year", "share").restingOn("games"));
    table.with(column(NUMBER, "year"), column(SHARE, "share"), column(COUNT, "games"));
    table.add(2001, 10.0, 5_000).add(2002, 100.0, 1).add(2003, 12.0, 5_000);
    Chart chart = new Chart(new Pivot(table, cells, noGames), cells);
    JsonNode plot = JSON.readTree(chart.json());
    assertThat(plot.get("labels")).hasSize(3);
    assertThat(plot.at("/series/0/points/1").isNull()).isTrue();
    assertThat(chart.cut()).startsWith("2 of 3 points");
  }

  @Test
  void aYearWithNoRowHasAShareOfZero() throws IOException {
    Table table =
        new Table("trend", "Trend", "Tendencia")
            .drawnAs(View.wide(View.Shape.LINES, "opening", "year", "share"));
    table.with(column(TEXT, "opening"), column(NUMBER, "year"), SharedColumns.OUT_OF);
    table.with(SharedColumns.PLAIN_SHARE.restingOn(SharedColumns.OUT_OF.id()));
    table.add("Sicilian", 2001, 100, 50.0).add("Sicilian", 2002, 100, 100.0);
    table.add("French", 2001, 100, 50.0);
    JsonNode plot = JSON.readTree(new Chart(new Pivot(table, cells, noGames), cells).json());
    assertThat(plot.at("/series/1/points/1/value").asText()).isEqualTo("0.0");
  }

  private static TableColumn column(TableColumn.Kind kind, String id) {
    return TableColumn.of(kind, id, id, id);
  }
}
