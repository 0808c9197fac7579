package escaque.cli;

import escaque.select.Filters;
import escaque.select.SearchOption;
import escaque.text.Language;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The options that search a game's moves. */
final class SearchFlags extends Flags {
  private static final Pattern KINGS_AND_PAWNS =
      Pattern.compile("(?i) *R[P*+?]*[-vs. ]+R[P*+?]* *");
  private static final Pattern MOVES_OF_KINGS_AND_PAWNS =
      Pattern.compile("(?:R(?=[a-hx:])|[^A-Z]|[OP])*+");

  private final Flag<String> position =
      option("--position FEN", "The main line reaches this position, by any order of moves.");
  private final Flag<String> pattern =
      option(
          "--pattern FEN",
          "These men stand on these squares, whatever else does: 6k1/8/8/5N2/8/8/8/8.");
  private final Flag<String> material =
      option(
          "--material MEN",
          "The main line reaches this material, with either side as White: KRPvKR or RTPvRT, or 'KRP*vKRP*' with any pawns.");
  private final Flag<String> moves =
      option("--moves MOVES", "These half-moves are played in a row, as in \"Bxh7+ Kxh7 Ng5+\".");
  private final Flag<List<String>> motifs =
      commaSeparated(
          "--motif MOTIF", "A move has this motif, such as fork, skewer or absolutePin.");
  private final Flag<Boolean> eitherColor =
      toggle(
          "--either-color",
          "Also find the position, pattern or moves mirrored, with the colours reversed.");

  Filters addTo(Filters filters) {
    Map<SearchOption, String> given = new EnumMap<>(SearchOption.class);
    given.put(SearchOption.POSITION, position.orNull());
    given.put(SearchOption.PATTERN, pattern.orNull());
    given.put(SearchOption.MATERIAL, withKings(material, KINGS_AND_PAWNS));
    given.put(SearchOption.MOVES, withKings(moves, MOVES_OF_KINGS_AND_PAWNS));
    given.put(
        SearchOption.MOTIF, motifs.orNull() == null ? null : String.join(",", motifs.value()));
    given.values().removeIf(Objects::isNull);
    if (eitherColor.or(false) && given.isEmpty()) {
      throw new UserError(
          new Phrase(
              "--either-color needs a search to mirror: --position, --pattern or --moves",
              "--either-color necesita una búsqueda que reflejar: --position, --pattern o --moves"));
    }
    Filters narrowed = filters;
    for (Map.Entry<SearchOption, String> search : given.entrySet()) {
      narrowed = narrowed.finding(search.getKey(), search.getValue(), eitherColor.or(false));
    }
    return narrowed;
  }

  /** An R with no other piece letter could be a rook or a <i>rey</i>, so the language decides. */
  private static @Nullable String withKings(Flag<String> flag, Pattern ambiguous) {
    String text = flag.orNull();
    List<String> args = flag.spec().command().commandLine().getParseResult().originalArgs();
    return text != null && LanguageFlag.in(args) == Language.ES && ambiguous.matcher(text).matches()
        ? text.replace('R', 'K').replace('r', 'k')
        : text;
  }
}
