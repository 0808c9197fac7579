package escaque.report;

import static escaque.report.Browser.DOWN;
import static escaque.report.Browser.END;
import static escaque.report.Browser.ESCAPE;
import static escaque.report.Browser.HOME;
import static escaque.report.Browser.LEFT;
import static escaque.report.Browser.PAGE_DOWN;
import static escaque.report.Browser.RIGHT;
import static escaque.report.Browser.UP;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The explorer, and the games to which the figures lead. */
class PageBoardsTest extends OpenedPage {
  private static final String EXPLORER = "#table-explorer_positions ";
  private static final String SCHOLAR =
      "RNB.K.NRPPPP.PPP..........B.P.......p.....n..n..pppp.Qppr.bqkb.r";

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
  void aSearchResultOpensWhereItMatched() throws Exception {
    String nimzo = "rnbqkb1r/pppp1ppp/4pn2/8/2PP4/2N5/PP2PPPP/R1BQKBNR b KQkq - 1 3";
    browser.open(
        Written.report(folder.resolve("search"), Written.CLUB, "--position", nimzo).page());
    browser.click("#search tbody a");
    assertThat(browser.texts("dialog .moves .current")).containsExactly("3.Nc3");
  }

  @Test
  void aProblemInAVariationShowsThatVariationsBoard() throws Exception {
    Path file =
        Files.writeString(folder.resolve("slip.pgn"), "1. e4 (1. d4 d5 2. Qd5) e5 2. Nf3 *\n");
    browser.open(Written.report(folder.resolve("slip"), file).page());
    assertThat(browser.texts("#table-problem_examples .moves button"))
        .containsExactly("1.d4", "d5");
  }
}
