package escaque.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.report.figures.CellText;
import escaque.report.figures.Report;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.html.OfflinePage;
import escaque.text.Language;
import escaque.text.Phrase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A report's {@code index.html}. */
public final class ReportPage {
  private static final String CHARTS = "echarts/5.3.1/dist/echarts.common.min.js";

  private static final int MAX_BYTES = 9_900_000;

  /** The games go in last, in the room that is left. No escaped text can look like their tag. */
  private static final String GAMES_TAG = "<script type=\"text/plain\" id=\"packed-games\">";

  private static final OfflinePage PAGE =
      new OfflinePage(
          "report",
          List.of("report", "tables", "games"),
          List.of(
              "address",
              "lists",
              "tables",
              "charts",
              "score",
              "viewer",
              "examples",
              "game-table",
              "games",
              "explorer",
              "report"),
          ReportWords.ALL);

  private ReportPage() {}

  public static String of(Report report, Language language) throws IOException {
    CellText cells = new CellText(language);
    PageGames games = new PageGames(report.games(), cells);
    List<Map<String, Object>> sections = new ArrayList<>();
    for (Report.Chapter chapter : report.chapters()) {
      sections.add(section(chapter, cells, games));
    }
    Map<String, Object> page = new HashMap<>();
    page.put("subject", report.subject());
    page.put("counted", cells.words(report.totals().headline()));
    page.put("leftOut", cells.words(report.totals().leftOut()));
    page.put("filters", report.filters().stream().map(cells::words).toList());
    page.put("notices", report.notices().stream().map(cells::words).toList());
    page.put("isForPlayer", report.isForPlayer());
    page.put("sections", sections);
    page.put("enoughCases", TableColumn.ENOUGH_CASES);
    page.put(
        "fewCases",
        cells.words(
            Phrase.of(
                "Pale figures rest on fewer than {0} cases.",
                "Las cifras pálidas se basan en menos de {0} casos.", TableColumn.ENOUGH_CASES)));
    page.put("hasGames", !report.games().isEmpty());
    page.put("gamesCut", gamesCut(report, cells));
    String html = PAGE.html(language, page, CHARTS);
    return html.replace(
        GAMES_TAG, GAMES_TAG + games.packed(MAX_BYTES - html.getBytes(UTF_8).length));
  }

  private static Map<String, Object> section(
      Report.Chapter chapter, CellText cells, PageGames games) throws IOException {
    List<Map<String, Object>> cards = new ArrayList<>();
    for (Table table : chapter.tables()) {
      if (chapter.absence() == null && table.view().shape() != View.Shape.NONE) {
        cards.add(new Card(chapter, table, cells, games).contents());
      }
    }
    return Map.of(
        "id", chapter.section().id(),
        "title", cells.words(chapter.section().title()),
        "absence", cells.words(chapter.absence()),
        "cards", cards);
  }

  private static String gamesCut(Report report, CellText cells) {
    String cut = cells.cut(report.games().size(), report.totals().counted());
    return cut == null
        ? ""
        : cells.words(
            Phrase.of(
                "The page holds {0} games: the best and the latest few of each entry. To have them"
                    + " all, narrow the report with filters.",
                "La página contiene {0} partidas: las mejores y las últimas de cada entrada. Para"
                    + " tenerlas todas, acote el informe con filtros.",
                cut));
  }
}
