package escaque.analysis.opening;

import escaque.rules.Notation;
import escaque.rules.San;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The names of variations in both languages. A name is parts between commas, and most parts follow
 * one pattern: "Steinitz defence deferred (Russian) with ...Nf6" is "defensa Steinitz diferida
 * (rusa) con ...Cf6".
 */
public final class Variations {
  private static final Map<String, String> WORDS = table("spanish-words.txt");
  private static final Map<String, String> NAMES = table("spanish-names.txt");
  private static final Map<String, String> KINDS =
      Map.ofEntries(
          Map.entry("variation", "variante"),
          Map.entry("defence", "defensa"),
          Map.entry("defense", "defensa"),
          Map.entry("line", "línea"),
          Map.entry("trap", "celada"),
          Map.entry("opening", "apertura"),
          Map.entry("game", "apertura"),
          Map.entry("formation", "formación"),
          Map.entry("attack", "ataque"),
          Map.entry("gambit", "gambito"),
          Map.entry("system", "sistema"),
          Map.entry("countergambit", "contragambito"),
          Map.entry("counterattack", "contraataque"));
  private static final Pattern MASCULINE_KIND =
      Pattern.compile("(contra)?(ataque|gambito)|sistema");
  private static final Map<String, String> STATES =
      Map.of(
          "accepted", "aceptado/a",
          "declined", "rehusado/a",
          "deferred", "diferido/a",
          "reversed", "invertido/a");

  private static final Pattern COMMA = Pattern.compile("[,;:] (?![^(]*\\))");
  private static final Pattern ALIAS = Pattern.compile("(.*?) \\(([^()]*)\\)(.*)");
  private static final Pattern WITH = Pattern.compile("(?:(.*?) )?with(out)? (.*)");
  private static final Pattern PIECE_MOVE = Pattern.compile("\\b[KQRBN][a-h]?x?[a-h][1-8]");

  private Variations() {}

  /** Words that the tables lack are taken for a proper name, and stay as they are. */
  public static Phrase title(String variation) {
    String spanish =
        PIECE_MOVE
            .matcher(parts(variation, "variante"))
            .replaceAll(move -> San.translate(move.group(), Notation.SPANISH));
    return new Phrase(variation, OldNames.capitalized(spanish));
  }

  /** The default kind is for a name that gives none, as "Closed" does. */
  private static String parts(String name, String defaultKind) {
    return COMMA
        .splitAsStream(name)
        .map(part -> part(part, defaultKind))
        .collect(Collectors.joining(", "));
  }

  private static String part(String part, String defaultKind) {
    String whole = NAMES.get(part.toLowerCase(Locale.ROOT));
    if (whole != null) {
      return whole;
    }
    Matcher alias = ALIAS.matcher(part);
    if (alias.matches()) {
      return part(alias.group(1) + alias.group(3), defaultKind)
          + " ("
          + parts(alias.group(2), "")
          + ")";
    }
    Matcher with = WITH.matcher(part);
    if (with.matches()) {
      return (with.group(1) == null ? "" : part(with.group(1), defaultKind) + " ")
          + (with.group(2) == null ? "con " : "sin ")
          + joined(with.group(3));
    }
    return kindFirst(part, defaultKind);
  }

  private static String kindFirst(String part, String defaultKind) {
    List<String> words = new ArrayList<>(List.of(part.replace("ounter-", "ounter").split(" ", -1)));
    String state = words.size() > 1 ? takeLast(words, STATES) : "";
    String kind = takeLast(words, KINDS);
    String head = String.join(" ", words);
    String name = head.replaceFirst("'s?$", "");
    String translated =
        WORDS.getOrDefault(head.toLowerCase(Locale.ROOT), WORDS.get(name.toLowerCase(Locale.ROOT)));
    if (kind.isEmpty() && (translated != null || !state.isEmpty())) {
      kind = defaultKind;
    }
    boolean isMasculine = MASCULINE_KIND.matcher(kind).matches();
    return Stream.of(
            kind,
            translated == null ? joined(name) : inflected(translated, isMasculine),
            inflected(state, isMasculine))
        .filter(word -> !word.isEmpty())
        .collect(Collectors.joining(" "));
  }

  /** Removes the last word if a table has it, and gives its Spanish; otherwise nothing. */
  private static String takeLast(List<String> words, Map<String, String> table) {
    String spanish = table.get(words.get(words.size() - 1).toLowerCase(Locale.ROOT));
    if (spanish == null) {
      return "";
    }
    words.remove(words.size() - 1);
    return spanish;
  }

  private static String inflected(String forms, boolean isMasculine) {
    int slash = forms.indexOf('/');
    if (slash < 0 || isMasculine) {
      return slash < 0 ? forms : forms.substring(0, slash);
    }
    return forms.endsWith("/a") ? forms.substring(0, slash - 1) + "a" : forms.substring(slash + 1);
  }

  private static String joined(String moves) {
    return moves.replace(" and ", " y ").replace(" & ", " y ");
  }

  private static Map<String, String> table(String resource) {
    return StandardTables.rowsOf(resource).stream()
        .filter(row -> !row.startsWith("#"))
        .map(row -> row.split(" \\| ", -1))
        .collect(Collectors.toUnmodifiableMap(cells -> cells[0], cells -> cells[1]));
  }
}
