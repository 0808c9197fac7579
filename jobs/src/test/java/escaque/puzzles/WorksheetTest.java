package escaque.puzzles;

import static escaque.report.Browser.ENTER;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import escaque.report.Browser;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Solves a Spanish worksheet in a browser. */
class WorksheetTest {
  private static final String QUIET = "#puzzle-4";

  @TempDir static Path folder;
  private static Browser browser;

  @BeforeAll
  static void write() throws Exception {
    browser = Browser.start();
    Run run = Run.escaque("puzzles", PuzzlesCommandTest.MATES, "--lang", "es", "--out", folder);
    assertThat(run.status()).as(run.err()).isZero();
  }

  @BeforeEach
  void open() throws Exception {
    browser.useMedia("screen");
    browser.open(folder.resolve("index.html"));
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
  void aWrongMoveIsTakenBackAndTheRightOneIsAnswered() throws Exception {
    String start = browser.squares(QUIET);
    browser.drag(QUIET, "a1", "a5");
    assertThat(browser.texts(QUIET + " .verdict")).containsExactly("Ta5 no da mate a tiempo.");
    browser.await(
        "document.querySelector(arguments[0]).dataset.squares === arguments[1]",
        QUIET + " .board",
        start);
    browser.drag(QUIET, "a1", "a6");
    browser.await(
        "document.querySelector(arguments[0]).textContent.includes('Sigue')", QUIET + " .verdict");
    browser.type(QUIET + " input", "2. B7" + ENTER);
    assertThat(browser.texts(QUIET + " .verdict")).containsExactly("1.Ta6 bxa6 2.b7# ¡Resuelto!");
    assertThat(browser.texts(".solved")).containsExactly("Resueltos: 1 de 4");
  }

  @Test
  void aPromotionAsksForItsPiece() throws Exception {
    String id = puzzleOf("Diego");
    browser.drag("#" + id, "f7", "f8");
    assertThat(browser.texts(".which-move button"))
        .containsExactlyInAnyOrder("f8=D", "f8=T", "f8=A", "f8=C#");
    browser.click(id, "button", "f8=C#");
    assertThat(browser.texts("#" + id + " .verdict")).containsExactly("1.f8=C# ¡Resuelto!");
  }

  @Test
  void blackSolvesFromItsOwnSide() throws Exception {
    String puzzle = "#" + puzzleOf("Beto – Ana");
    // The squares are named as if White were below, so this is a8 to a1.
    browser.drag(puzzle, "h1", "h8");
    assertThat(browser.texts(puzzle + " .verdict")).containsExactly("1...Ta1# ¡Resuelto!");
  }

  @Test
  void solutionsAreHiddenOnScreenAndPrintedOnTheLastPage() throws Exception {
    assertThat(browser.shown(".solutions li")).isEmpty();
    assertThat(browser.texts("img")).isEmpty();
    assertThat(browser.texts("#missed tbody td"))
        .startsWith("1200–1399", "2 de 2", "–", "–", "1800–1999", "0 de 2");
    browser.useMedia("print");
    assertThat(browser.shown(".solutions li b")).hasSize(4).endsWith("1.Ta6 bxa6 2.b7#");
    assertThat(browser.shown("input")).isEmpty();
    assertThat(
            browser
                .run("return getComputedStyle(document.querySelector('#last-page')).breakBefore")
                .asText())
        .isEqualTo("page");
  }

  private static String puzzleOf(String players) throws Exception {
    return browser
        .run(
            "return [...document.querySelectorAll('.puzzle')].find(e => e.textContent.includes(arguments[0])).id",
            players)
        .asText();
  }
}
