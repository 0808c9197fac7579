package escaque.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses the page in a browser that has no network. */
class PageTest {
  private static final String EXPLORER = "#table-explorer_positions ";
  private static final String MATE = "#table-mate_patterns .exhibit:first-child ";

  @TempDir static Path folder;
  private static Browser browser;

  @BeforeAll
  static void open() throws Exception {
    browser = Browser.start();
    StringBuilder sicilians = new StringBuilder();
    for (int game = 0; game < 12; game++) {
      sicilians.append("[White \"Player%d\"]\n[Round \"%d\"]\n\n".formatted(game, game + 1));
      sicilians.append(
          "1. e4 c5 2. %c3 %s\n\n".formatted('a' + game % 2 * 7, game < 8 ? "1-0" : "0-1"));
    }
    Path more = Files.writeString(folder.resolve("<b>more.pgn"), sicilians);
    Path page = Written.report(folder.resolve("out"), Written.CLUB, more).page();
    browser.open(Files.move(page, folder.resolve("alone.html")));
    browser.run("return new Promise(done => setTimeout(done, 1000))");
  }

  @AfterEach
  void theConsoleIsSilent() throws Exception {
    assertThat(browser.console()).isEmpty();
  }

  @AfterAll
  static void close() throws Exception {
    if (browser != null) {
      browser.close();
    }
  }

  @Test
  void theExplorerWalksTwoLinesToOnePosition() throws Exception {
    play("d4", "Nf6", "c4", "e6");
    String board = squares(EXPLORER);
    browser.click(EXPLORER + "[data-go=first]");
    play("c4", "e6", "d4", "Nf6");
    assertThat(squares(EXPLORER)).isEqualTo(board);
    assertThat(browser.texts(EXPLORER + "tbody td")).startsWith("Nc3", "100%", "2");
    play("Nc3", "Bb4", "e3", "O-O");
    assertThat(squares(EXPLORER)).endsWith("rnbq.rk.");
    assertThat(browser.texts(EXPLORER + ".position-name").get(0)).contains("Nimzo-Indian");
  }

  @Test
  void namesStayText() throws Exception {
    assertThat(browser.texts(MATE + ".players"))
        .containsExactly("Ana (1500) – </script><img src=x onerror=alert(1)> (1500)");
    assertThat(browser.texts("h1")).containsExactly("club.pgn, <b>more.pgn");
    assertThat(browser.texts("img")).isEmpty();
  }

  @Test
  void luckyGamesDoNotTopATableSortedByScore() throws Exception {
    String table = "#table-opening_families ";
    browser.click(table + "th.score");
    assertThat(browser.texts(table + "td.score").get(0)).startsWith("61.5%");
    browser.click(table + "th.text");
    assertThat(browser.texts(table + "td.text")).isSorted();
  }

  @Test
  void chartsAreDrawnAndFitAPhone() throws Exception {
    assertThat(browser.texts(".chart svg")).isNotEmpty();
    browser.resize(360);
    browser.run(
        "return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    assertThat(browser.run("return document.documentElement.scrollWidth").asInt())
        .isLessThanOrEqualTo(360);
    assertThat(browser.run("return performance.getEntriesByType('resource').length").asInt())
        .isZero();
    browser.resize(1280);
  }

  private static void play(String... moves) throws Exception {
    for (String move : moves) {
      List<String> offered = browser.texts(EXPLORER + "tbody button");
      assertThat(offered).contains(move);
      browser.click(EXPLORER + "tbody tr:nth-child(" + (offered.indexOf(move) + 1) + ") button");
    }
  }

  /** The pieces from a1 to h8. */
  private static String squares(String root) throws Exception {
    return browser
        .run("return document.querySelector(arguments[0]).dataset.squares", root + ".board")
        .asText();
  }
}
