package escaque.report;

import static escaque.report.Browser.DOWN;
import static escaque.report.Browser.END;
import static escaque.report.Browser.ESCAPE;
import static escaque.report.Browser.HOME;
import static escaque.report.Browser.LEFT;
import static escaque.report.Browser.PAGE_DOWN;
import static escaque.report.Browser.RIGHT;
import static escaque.report.Browser.TAB;
import static escaque.report.Browser.UP;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.San;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Uses the page in a browser that has no network. */
class PageTest {
  private static final String EXPLORER = "#table-explorer_positions ";
  private static final String SCHOLAR =
      "RNB.K.NRPPPP.PPP..........B.P.......p.....n..n..pppp.Qppr.bqkb.r";

  /** Castling both ways, en passant and a promotion, with every kind of note. */
  private static final String ANNOTATED =
      """
      [White "Núñez"]
      [Black "Zoe"]
      [Date "2019.06.01"]

      {<b>Before</b>} 1. e4 {[%eval 0.3] [%clk 0:05:00] [%cal Gg1f3]} Nf6 2. e5 d5 3. exd6! (3. exf6 {Also.}
      (3. d4) 3... gxf6) 3... Be6 4. dxe7 Qd7 5. exf8=N Nc6 6. Nf3 a6 7. Ng6 O-O-O 8. Be2 hxg6 9. O-O $14 1-0

      """;

  @TempDir static Path folder;
  private static Browser browser;
  private static Written report;
  private static Path page;

  @BeforeAll
  static void write() throws Exception {
    browser = Browser.start();
    StringBuilder games = new StringBuilder(ANNOTATED);
    List<String> lines =
        new ArrayList<>(List.of("1. d4 f5 2. Nf3", "1. d4 f5 2. Nf3 e6", "1. Nf3 f5 2. d4"));
    lines.add("1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6");
    lines.add("1. e4 e5 2. f4 exf4");
    for (int move : Moves.legal(Position.initial())) {
      lines.add("1. " + San.of(move));
      lines.add("1. e4 c5 2. " + (lines.size() % 4 == 0 ? "a3" : "h3"));
    }
    for (int game = 0; game < lines.size(); game++) {
      games.append(
          "[White \"Player%d\"]\n[Date \"%d.01.01\"]\n\n".formatted(game, 2000 + game % 10));
      games.append(lines.get(game)).append(game % 3 == 0 ? " 0-1\n\n" : " 1-0\n\n");
    }
    Path more = Files.writeString(folder.resolve("<b>more.pgn"), games);
    report = Written.report(folder.resolve("out"), Written.CLUB, more);
    page = Files.copy(report.page(), folder.resolve("alone.html"));
  }

  @BeforeEach
  void open() throws Exception {
    browser.useMedia("screen");
    browser.resize(1280);
    browser.open(page);
  }

  @AfterEach
  void theConsoleIsSilentAndNothingWasLoaded() throws Exception {
    assertThat(browser.console()).isEmpty();
    assertThat(browser.run("return performance.getEntriesByType('resource').length").asInt())
        .isZero();
  }

  @AfterAll
  static void close() throws Exception {
    if (browser != null) {
      browser.close();
    }
  }

  @Test
  void everyPositionHasOneNameAndCountByAnyMoveOrderAndItsRowsAddUp() throws Exception {
    String walk =
        """
        const root = document.querySelector(arguments[0]), seen = [];
        const all = (selector) => [...root.querySelectorAll(selector)];
        (function walk(ply) {
          if (ply > 12) return;
          const counts = all('tbody tr, tfoot tr').map(row => Number(row.cells[2].textContent));
          seen.push({ply, board: root.querySelector('.board').dataset.squares + ply % 2,
              name: root.querySelector('.position-name').textContent, total: counts.pop(),
              sum: counts.length ? counts.reduce((a, b) => a + b) : null});
          for (let at = 0; at < all('tbody tr').length; at++) {
            all('tbody tr')[at].click();
            walk(ply + 1);
            root.querySelector('[data-go=previous]').click();
          }
        })(0);
        return seen;
        """;
    Map<String, Set<String>> labels = new HashMap<>();
    int visits = 0;
    for (JsonNode seen : browser.run(walk, EXPLORER)) {
      labels
          .computeIfAbsent(seen.get("board").asText(), board -> new HashSet<>())
          .add(seen.get("name") + " " + seen.get("total"));
      assertThat(seen.get("sum").asInt(seen.get("total").asInt()))
          .isEqualTo(seen.get("total").asInt());
      visits++;
    }
    assertThat(visits).isGreaterThan(labels.size() + 3);
    assertThat(labels.values()).allSatisfy(forOneBoard -> assertThat(forOneBoard).hasSize(1));
  }

  @Test
  void movesOnTheBoardTransposeAndTheirAddressSurvivesAReload() throws Exception {
    browser.drag(EXPLORER, "g1", "g3");
    browser.drag(EXPLORER, "g1", "f3");
    browser.drag(EXPLORER, "f7", "f7");
    browser.drag(EXPLORER, "f5", "f5");
    browser.drag(EXPLORER, "d2", "d4");
    browser.reload("line=g1f3-f7f5-d2d4");
    assertThat(browser.texts(EXPLORER + ".moves button")).containsExactly("1.Nf3", "f5", "2.d4");
    assertThat(browser.texts(EXPLORER + ".position-name").get(0)).contains("Dutch");
    assertThat(browser.texts(EXPLORER + "tbody td"))
        .startsWith("e6", "33%", "1")
        .endsWith("2001-01-01");
    assertThat(browser.texts(EXPLORER + "tfoot .name")).containsExactly("Other, or none", "Total");

    browser.click(EXPLORER + ".position-games a");
    assertThat(browser.texts("dialog tbody .name"))
        .containsExactlyInAnyOrder("Player0", "Player1", "Player2");
    assertThat(browser.squares("dialog")).isEqualTo(browser.squares(EXPLORER));
    browser.press(ESCAPE);
    browser.drag(EXPLORER, "a7", "a5");
    assertThat(browser.shown(EXPLORER + ".end-of-line").get(0)).startsWith("Too few games");
  }

  @Test
  void theKeysWorkAfterAClickOnAMoveAndTheFocusShows() throws Exception {
    browser.click("table-explorer_positions", "button", "e4");
    browser.press(DOWN + DOWN + UP + RIGHT);
    browser.click("table-explorer_positions", "button", "1.e4");
    assertThat(browser.texts(EXPLORER + "tr.current button")).containsExactly("e5");
    browser.press(RIGHT + RIGHT);
    assertThat(browser.texts(EXPLORER + ".moves .current")).containsExactly("2.Bc4");
    assertThat(
            browser
                .run(
                    "return getComputedStyle(document.querySelector(arguments[0])).outlineStyle",
                    EXPLORER + ".board")
                .asText())
        .isEqualTo("solid");
  }

  @Test
  void aMateLeadsToItsGamesAtTheMateAndTheBackButtonCloses() throws Exception {
    browser.click("#table-mate_patterns a[aria-label^=Scholar]");
    assertThat(browser.texts("dialog h2 small")).containsExactly("3 games");
    assertThat(browser.squares("dialog")).isEqualTo(SCHOLAR);
    assertThat(browser.texts("dialog .check")).hasSize(1);
    browser.back();
    assertThat(browser.shown("dialog")).isEmpty();
  }

  @Test
  void aTrapATacticAndAnOpeningLeadToTheirMoves() throws Exception {
    browser.click("#table-traps .open");
    assertThat(browser.texts("dialog .moves .current")).containsExactly("4.Qxf7#");
    browser.press(PAGE_DOWN);
    assertThat(browser.texts("dialog .game-number")).containsExactly("2 of 3");
    browser.press(ESCAPE);
    browser.click("table-tactics", "a", "En passant");
    assertThat(browser.texts("dialog .moves .current").get(0)).startsWith("3.exd6");
    browser.press(ESCAPE);
    browser.click("table-opening_families", "a", "Nimzo-Indian Defense");
    assertThat(browser.texts("dialog tbody .name")).containsExactly("Berta", "Berta");
  }

  @Test
  void aGameIsFoundAndReplayedWithItsNotes() throws Exception {
    browser.type("#all-games input", "zoe nunez ");
    browser.click("#all-games tbody button");
    assertThat(browser.texts("dialog .comment")).containsExactly("<b>Before</b>", "Also.");
    browser.press(RIGHT);
    assertThat(browser.texts("dialog .measures"))
        .containsExactly("Evaluation +0.30 · Clock 0:05:00");
    assertThat(browser.texts("dialog .arrow")).hasSize(1);
    browser.press(END);
    assertThat(browser.texts("dialog .moves .current")).containsExactly("9.O-O +=");
    assertThat(browser.squares("dialog"))
        .isEqualTo(
            "RNBQ.RK."
                + "PPPPBPPP"
                + ".....N.."
                + ".".repeat(16)
                + "p.n.bnp."
                + ".ppq.pp."
                + "..kr...r");

    browser.press(HOME + RIGHT.repeat(5) + DOWN + RIGHT);
    String inVariation = browser.squares("dialog");
    browser.reload("move=20");
    assertThat(browser.texts("dialog .moves .current")).containsExactly("3...gxf6");
    assertThat(browser.squares("dialog")).isEqualTo(inVariation);
    browser.press(LEFT + UP);
    assertThat(browser.texts("dialog .moves .current")).containsExactly("3.exd6!");
  }

  @Test
  void theListOfGamesSortsAndSaysHowManyItShows() throws Exception {
    browser.click("all-games", "button", "Date");
    assertThat(browser.texts("#all-games tbody td:nth-child(7)").get(0)).isEqualTo("2000-01-01");
    assertThat(browser.texts("#all-games .count span")).containsExactly("15 of 55");
    browser.click("#all-games .more");
    assertThat(browser.texts("#all-games tbody .name")).hasSize(55).endsWith("Carlos");
  }

  @Test
  void searchForgivesTypingAndSaysWhenItFindsNothing() throws Exception {
    String table = "#table-opening_variations ";
    assertThat(browser.shown(table + ".count span"))
        .containsExactly("12 of " + report.table("opening_variations").size());
    browser.type(table + "input", "Sicilian Najdorf ");
    assertThat(browser.shown(table + "tbody tr")).singleElement().asString().contains("Najdorf");
    browser.type(table + "input", "king’s gambit");
    assertThat(browser.shown(table + "tbody tr"))
        .singleElement()
        .asString()
        .contains("King's Gambit");
    browser.type(table + "input", "Latvian");
    assertThat(browser.shown(table + ".count span")).containsExactly("Nothing matches “Latvian”.");
  }

  @Test
  void aPlayersPageHasAnExplorerForEachColourAndTheWorstMoves() throws Exception {
    browser.open(
        Written.report(folder.resolve("ohara"), Written.CLUB, "--player", "O'Hara", "--lang", "es")
            .page());
    browser.click("#table-worst_moves a");
    assertThat(browser.texts("dialog .moves .current")).containsExactly("2.g4?");
    assertThat(browser.squares("#table-worst_moves"))
        .isEqualTo(
            "RNBQKBNR"
                + "PPPPP.PP"
                + ".....P.."
                + "........"
                + "....p..."
                + "........"
                + "pppp.ppp"
                + "rnbqkbnr");

    browser.open(
        Written.report(folder.resolve("ana"), Written.CLUB, "--player", "Ana", "--lang", "es")
            .page());
    browser.click("table-explorer_positions", "button", "Negras");
    browser.click("table-explorer_positions", "button", "d4");
    browser.reload("line=d2d4");
    assertThat(browser.texts(EXPLORER + "[aria-pressed=true]")).containsExactly("Negras");
    assertThat(browser.texts(EXPLORER + "tbody button")).containsExactly("Cf6");
  }

  @Test
  void aProblemInAVariationShowsThatVariationsBoard() throws Exception {
    Path file =
        Files.writeString(folder.resolve("slip.pgn"), "1. e4 (1. d4 d5 2. Qd5) e5 2. Nf3 *\n");
    browser.open(Written.report(folder.resolve("slip"), file).page());
    assertThat(browser.texts("#table-problem_examples .moves button"))
        .containsExactly("1.d4", "d5");
  }

  @Test
  void namesStayText() throws Exception {
    browser.type("#all-games input", "onerror");
    browser.click("#all-games tbody button");
    assertThat(browser.texts("dialog h3"))
        .containsExactly("Ana (1500) – </script><img src=x onerror=alert(1)> (1500) 1-0");
    assertThat(browser.texts("h1")).containsExactly("club.pgn, <b>more.pgn");
    assertThat(browser.texts("img")).isEmpty();
  }

  @Test
  void luckyGamesDoNotTopATableSortedByScore() throws Exception {
    String table = "#table-opening_families ";
    for (int way = 0; way < 2; way++) {
      browser.click(table + "th.score");
      assertThat(browser.texts(table + "td.name").get(0)).isEqualTo("Sicilian Defense");
    }
    browser.click(table + "th.text");
    assertThat(browser.texts(table + "td.text")).map(StringUtils::stripAccents).isSorted();
  }

  @Test
  void aGalleryIsOneTabStop() throws Exception {
    String gallery = "#table-mate_patterns .exhibits";
    String focused =
        "return [...document.querySelectorAll(arguments[0] + ' a')].indexOf(document.activeElement)";
    browser.run("document.querySelector(arguments[0] + ' a').focus()", gallery);
    browser.press(RIGHT);
    assertThat(browser.run(focused, gallery).asInt()).isEqualTo(1);
    browser.press(TAB);
    assertThat(browser.run(focused, gallery).asInt()).isEqualTo(-1);
  }

  @Test
  void aTrendSaysHowManyLinesItDrawsAndDrawsAnyOther() throws Exception {
    String chart = "#table-openings_by_year ";
    assertThat(browser.texts(chart + ".legend .quiet").get(0)).startsWith("8 of ");
    browser.click(chart + "option:last-child");
    assertThat(browser.texts(chart + ".legend .quiet").get(0)).startsWith("9 of ");
    assertThat(browser.texts(chart + ".chart svg")).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {320, 390})
  void aPhoneShowsEveryLinkLabelAndRowName(int width) throws Exception {
    browser.resize(width);
    assertThat(browser.run("return document.documentElement.scrollWidth").asInt())
        .isLessThanOrEqualTo(width);
    assertThat(rightEdge("nav a")).isLessThanOrEqualTo(width);

    String table = "#table-opening_families ";
    browser.click(table + "thead tr");
    assertThat(browser.shown(table + "td.score small")).isNotEmpty();
    browser.run("document.querySelector(arguments[0]).scrollLeft = 1000", table + ".scroll");
    assertThat(rightEdge(table + "td.name")).isGreaterThan(100);

    browser.click("#table-lengths h3");
    assertThat(browser.texts("#table-lengths .chart text"))
        .containsAll(browser.texts("#table-lengths td.name"));
    String brokenWords =
        """
        return [...document.querySelectorAll('th button')].filter(({firstChild: text}) =>
          [...text.data.matchAll(/\\p{L}+/gu)].some(({index, 0: word}) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            return range.getClientRects().length > 1;
          })).map(button => button.textContent);
        """;
    assertThat(browser.run(brokenWords)).isEmpty();
  }

  @Test
  void paperHasEveryChartAndSaysWhatIsFolded() throws Exception {
    browser.resize(690);
    browser.useMedia("print");
    assertThat(browser.texts(".chart svg")).isNotEmpty().hasSameSizeAs(browser.texts(".chart"));
    assertThat(browser.shown("#all-games .count span")).containsExactly("15 of 55");
    assertThat(rightEdge("main td, main th")).isLessThanOrEqualTo(690);
  }

  private static double rightEdge(String selector) throws Exception {
    return browser
        .run(
            "return Math.max(...[...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.getBoundingClientRect().right))",
            selector)
        .asDouble();
  }
}
