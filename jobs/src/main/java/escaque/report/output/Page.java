package escaque.report.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import escaque.report.figures.Report;
import escaque.report.figures.View;
import escaque.text.Language;
import escaque.text.Phrase;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * {@code index.html}: one file with its style, script and pieces. Every figure and name reaches it
 * through the template's escaping, and its security policy lets it load nothing.
 */
final class Page {
  private static final List<String> SCRIPTS =
      List.of(
          "echarts/5.3.1/dist/echarts.common.min.js",
          "board.js",
          "games.js",
          "explorer.js",
          "charts.js",
          "tables.js");
  private static final Map<String, Phrase> WORDS =
      Map.ofEntries(
          word("report", "Chess report", "Informe de ajedrez"),
          word("figures", "Figures", "Cifras"),
          word("showAll", "Show all", "Mostrar todo"),
          word("showFewer", "Show fewer", "Mostrar menos"),
          word("search", "Search", "Buscar"),
          word("first", "Start", "Inicio"),
          word("previous", "Back", "Atrás"),
          word("next", "Forward", "Adelante"),
          word("last", "End", "Final"),
          word("flip", "Flip the board", "Girar el tablero"),
          word("example", "Example", "Ejemplo"),
          word("ofMates", "of mates", "de los mates"),
          word("asMainName", "as main name", "como principal"),
          word("rarer", "rarer than usual", "menos de lo habitual"),
          word("commoner", "commoner", "más"),
          word("move", "Move", "Jugada"),
          word("games", "Games", "Partidas"),
          word("rating", "Rating", "Elo"),
          word("startPosition", "Starting position", "Posición inicial"),
          word(
              "endOfLine", "The explorer goes no deeper here.", "El explorador no sigue más allá."),
          word("whiteView", "White / Draws / Black", "Blancas / Tablas / Negras"),
          word("playerView", "Wins / Draws / Losses", "Victorias / Tablas / Derrotas"),
          word("madeWith", "Made with Escaque.", "Hecho con Escaque."),
          word("pieces", "Pieces", "Piezas"),
          word("recoloured", "recoloured", "con otros colores"),
          word("charts", "Charts", "Gráficos"));

  private record Piece(String letter, String drawing) {}

  private Page() {}

  static String of(Report report, Language language) throws IOException {
    Cells cells = new Cells(language);
    StringBuilder script = new StringBuilder();
    for (String name : SCRIPTS) {
      script.append(resource(name)).append('\n');
    }
    Map<String, String> words = new HashMap<>();
    WORDS.forEach((key, phrase) -> words.put(key, phrase.in(language)));
    Map<String, Object> page = new HashMap<>();
    page.put("language", language.name().toLowerCase(Locale.ROOT));
    page.put("words", words);
    page.put("subject", report.subject());
    page.put("counted", cells.words(report.totals().headline()));
    page.put("leftOut", cells.words(report.totals().leftOut()));
    page.put("filters", report.filters().stream().map(cells::words).toList());
    page.put("notices", report.notices().stream().map(cells::words).toList());
    page.put("isForPlayer", report.isForPlayer());
    page.put("sections", report.chapters().stream().map(c -> section(c, cells)).toList());
    page.put("pieces", pieces());
    page.put("css", resource("page.css") + resource("boards.css"));
    page.put("script", script.toString());
    page.put(
        "scriptHash", Base64.getEncoder().encodeToString(DigestUtils.sha256(script.toString())));
    return Mustache.compiler()
        .defaultValue("")
        .emptyStringIsFalse(true)
        .withLoader(name -> new StringReader(resource(name + ".html")))
        .compile(resource("page.html"))
        .execute(page);
  }

  private static Map<String, Object> section(Report.Chapter chapter, Cells cells) {
    List<Map<String, Object>> cards =
        chapter.tables().stream()
            .filter(table -> chapter.absence() == null && table.view().shape() != View.Shape.NONE)
            .map(table -> Card.of(chapter, table, cells))
            .toList();
    return Map.of(
        "id", chapter.section().id(),
        "title", cells.words(chapter.section().title()),
        "absence", cells.words(chapter.absence()),
        "cards", cards);
  }

  /** The inside of each icon's SVG file, with its licence comment. */
  private static List<Piece> pieces() throws IOException {
    List<Piece> pieces = new ArrayList<>();
    for (String name : List.of("pawn", "knight", "bishop", "rook", "queen", "king")) {
      String svg = resource("font-awesome/7.2.0/svgs-full/solid/chess-" + name + ".svg");
      String drawing = svg.substring(svg.indexOf('>') + 1, svg.lastIndexOf('<'));
      pieces.add(new Piece(name.equals("knight") ? "n" : name.substring(0, 1), drawing));
    }
    return pieces;
  }

  private static String resource(String name) throws IOException {
    try (InputStream bytes = Page.class.getResourceAsStream("/escaque/report/" + name)) {
      return new String(Objects.requireNonNull(bytes, name).readAllBytes(), UTF_8);
    }
  }

  private static Map.Entry<String, Phrase> word(String key, String english, String spanish) {
    return Map.entry(key, new Phrase(english, spanish));
  }
}
