package escaque.report;

import static escaque.report.Browser.RIGHT;
import static escaque.report.Browser.TAB;
import static org.assertj.core.api.Assertions.assertThat;

import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables and charts, on a desk, on a phone and on paper. */
class PageTablesTest extends OpenedPage {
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

    browser.type("#table-opening_variations input", "najdorf");
    assertThat(browser.shown("#table-opening_variations .name small")).containsExactly("Najdorf");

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
