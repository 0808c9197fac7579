package escaque.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.samskivert.mustache.Mustache;
import escaque.text.Language;
import escaque.text.Phrase;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * A page in one file, with its style, script and pieces. Every figure and name reaches it through
 * the template's escaping, and its security policy lets it load nothing.
 *
 * @param template a resource under {@code escaque/report/templates}, without its extension
 * @param styles its own style sheets, under {@code styles}
 * @param scripts its own modules, under {@code scripts}, each after those that it imports
 * @param words what the template and the scripts say, by key
 */
public record OfflinePage(
    String template, List<String> styles, List<String> scripts, Map<String, Phrase> words) {
  private static final List<String> SHARED_STYLES = List.of("base", "board");
  private static final List<String> SHARED_SCRIPTS = List.of("dom", "steps", "board", "mover");

  /** A page that loads nothing cannot import, so its modules are joined into one. */
  private static final Pattern MODULE_SYNTAX = Pattern.compile("(?m)^(import [^;]*;\n|export )");

  private static final ObjectMapper JSON =
      new ObjectMapper().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

  private static final Map<String, Phrase> SHARED_WORDS =
      Map.of(
          "madeWith", new Phrase("Made with Escaque.", "Hecho con Escaque."),
          "pieces", new Phrase("Pieces", "Piezas"),
          "recoloured", new Phrase("recoloured", "con otros colores"),
          "board", new Phrase("Board", "Tablero"));

  private record Piece(String letter, String drawing) {}

  /**
   * The page's text.
   *
   * @param libraries paths of other people's scripts, which run first
   */
  public String html(Language language, Map<String, Object> content, String... libraries)
      throws IOException {
    List<String> libraryTexts = new ArrayList<>();
    for (String library : libraries) {
      libraryTexts.add(resource(library));
    }
    String module =
        MODULE_SYNTAX.matcher(joined("scripts/", SHARED_SCRIPTS, scripts, ".js")).replaceAll("");
    Map<String, String> translated = new TreeMap<>();
    SHARED_WORDS.forEach((key, phrase) -> translated.put(key, phrase.in(language)));
    words.forEach((key, phrase) -> translated.put(key, phrase.in(language)));

    Map<String, Object> page = new HashMap<>(content);
    page.put("language", language.name().toLowerCase(Locale.ROOT));
    page.put("words", translated);
    page.put("wordsJson", json(translated));
    page.put("pieces", pieces());
    page.put("css", joined("styles/", SHARED_STYLES, styles, ".css"));
    page.put("libraries", libraryTexts);
    page.put("module", module);
    page.put(
        "hashes",
        Stream.concat(libraryTexts.stream(), Stream.of(module))
            .map(script -> Base64.getEncoder().encodeToString(DigestUtils.sha256(script)))
            .toList());
    return Mustache.compiler()
        .defaultValue("")
        .emptyStringIsFalse(true)
        .withLoader(name -> new StringReader(resource("templates/" + name + ".html")))
        .compile(resource("templates/" + template + ".html"))
        .execute(page);
  }

  /** An entry of a page's words. */
  public static Map.Entry<String, Phrase> word(String key, String english, String spanish) {
    return Map.entry(key, new Phrase(english, spanish));
  }

  /** Records, lists, numbers and strings as JSON for the script; a null field is left out. */
  public static String json(Object value) {
    try {
      return JSON.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String joined(String folder, List<String> shared, List<String> own, String suffix)
      throws IOException {
    StringBuilder text = new StringBuilder();
    for (String name : Stream.concat(shared.stream(), own.stream()).toList()) {
      text.append(resource(folder + name + suffix)).append('\n');
    }
    return text.toString();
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
    try (InputStream bytes = OfflinePage.class.getResourceAsStream("/escaque/report/" + name)) {
      return new String(Objects.requireNonNull(bytes, name).readAllBytes(), UTF_8);
    }
  }
}
