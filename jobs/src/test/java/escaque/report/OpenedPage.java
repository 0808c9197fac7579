package escaque.report;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.San;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Opens a small collection's page before each test, in a browser that has no network. */
abstract class OpenedPage {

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
  static Browser browser;
  static Written report;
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
}
