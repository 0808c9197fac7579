package escaque.pgn.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.pgn.Game;
import escaque.pgn.score.GameDate;
import escaque.pgn.score.Result;
import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import escaque.rules.Fen;
import escaque.rules.Position;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game's tags as the standard asks for them. No value is lost: one that cannot stand under its
 * name goes under another, and one too long for a tag goes into a comment.
 */
final class StandardTags {
  /** Scid's limit on a name and its value together, a little below the standard's. */
  private static final int MAX_BYTES = 240;

  /** Scid refuses a higher one. */
  private static final int MAX_RATING = 4000;

  private static final String UNKNOWN = "?";
  private static final Set<String> NO_RATING = Set.of("", "?", "-", "0");
  private static final List<Tag> ROSTER = Stream.of(Tag.values()).filter(Tag::isRoster).toList();

  private final Map<String, String> values = new LinkedHashMap<>();
  private final List<String> comments = new ArrayList<>();

  /**
   * @param result what the Result tag is to say
   * @param given values to write in place of the game's own
   */
  StandardTags(Game game, Result result, Map<Tag, String> given) {
    ROSTER.forEach(tag -> values.put(tag.pgnName(), UNKNOWN));
    Tags tags = game.tags();
    List<Integer> others = new ArrayList<>();
    for (int index = 0; index < tags.size(); index++) {
      Tag tag = tags.tag(index);
      if (tag != null && tags.indexOf(tag) == index) {
        values.put(tag.pgnName(), tags.value(index));
      } else {
        others.add(index);
      }
    }
    others.forEach(index -> add(standardName(tags.name(index)), tags.value(index)));
    given.forEach((tag, value) -> values.put(tag.pgnName(), value));
    values.replaceAll((name, value) -> StandardWriter.withoutControls(value).strip());
    ROSTER.forEach(tag -> values.compute(tag.pgnName(), (name, value) -> orUnknown(value)));
    values.put(Tag.RESULT.pgnName(), result.marker());
    if (game.result() != result && game.result() != Result.UNKNOWN) {
      keepOriginal(Tag.RESULT, game.result().marker());
    }
    String date = given.get(Tag.DATE);
    respellDate(Tag.DATE, date == null ? tags.date() : GameDate.parse(date));
    List.of(Tag.UTC_DATE, Tag.EVENT_DATE).forEach(tag -> respellDate(tag, tags.date(tag)));
    List.of(Tag.WHITE_ELO, Tag.BLACK_ELO).forEach(this::checkRating);
    describeStart(game.start());
    values.replaceAll(this::shortened);
  }

  /** In the order of writing. */
  Map<String, String> values() {
    return values;
  }

  /** The whole of each tag that was too long. */
  List<String> comments() {
    return comments;
  }

  /** A name that is taken by another value gets a number. */
  private void add(String name, String value) {
    String free = name;
    boolean isPlaceholder = UNKNOWN.equals(values.get(name));
    for (int number = values.size(); !isPlaceholder && isTaken(free, value); number++) {
      free = name + '_' + (values.containsKey(name + "_2") ? number : 2);
    }
    values.put(free, value);
  }

  private boolean isTaken(String name, String value) {
    return !values.getOrDefault(name, value).equals(value);
  }

  private void keepOriginal(Tag tag, String value) {
    add("Original" + tag.pgnName(), value);
  }

  private void respellDate(Tag tag, int date) {
    String written = values.get(tag.pgnName());
    if (written != null) {
      String standard =
          part(GameDate.year(date), 4)
              + '.'
              + part(GameDate.month(date), 2)
              + '.'
              + part(GameDate.day(date), 2);
      values.put(tag.pgnName(), standard);
      if (!GameDate.isComplete(date) && !significant(written).equals(significant(standard))) {
        keepOriginal(tag, written);
      }
    }
  }

  private void checkRating(Tag tag) {
    String written = values.get(tag.pgnName());
    if (written != null && !isRating(written)) {
      values.remove(tag.pgnName());
      if (!NO_RATING.contains(written)) {
        keepOriginal(tag, written);
      }
    }
  }

  private void describeStart(Position start) {
    values.remove(Tag.SET_UP.pgnName());
    values.remove(Tag.FEN.pgnName());
    if (start.isChess960()) {
      values.put(Tag.VARIANT.pgnName(), "Chess960");
    }
    if (start.isChess960() || !Fen.of(start).equals(Fen.INITIAL)) {
      values.put(Tag.SET_UP.pgnName(), "1");
      values.put(Tag.FEN.pgnName(), Fen.of(start));
    }
  }

  private String shortened(String name, String value) {
    int bytes = name.length();
    for (int at = 0; at < value.length(); at = value.offsetByCodePoints(at, 1)) {
      int letter = value.codePointAt(at);
      boolean isEscaped = letter == '"' || letter == '\\';
      bytes +=
          isEscaped ? 2 : letter < 0x80 ? 1 : Character.toString(letter).getBytes(UTF_8).length;
      if (bytes > MAX_BYTES) {
        comments.add(name + ": " + value);
        return value.substring(0, at);
      }
    }
    return value;
  }

  /** Letters, digits and underscores: {@code Black Elo} is BlackElo, and {@code Año} is Ano. */
  private static String standardName(String written) {
    StringBuilder name = new StringBuilder();
    for (char letter : Normalizer.normalize(written, Normalizer.Form.NFD).toCharArray()) {
      if (letter < 0x80 && (Character.isLetterOrDigit(letter) || letter == '_')) {
        name.append(letter);
      } else if (Character.isLetterOrDigit(letter)) {
        name.append('U').append(HexFormat.of().toHexDigits(letter));
      }
    }
    if (name.isEmpty() || !Character.isLetter(name.charAt(0))) {
      name.insert(0, "Tag");
    }
    name.setLength(Math.min(name.length(), MAX_BYTES / 2));
    String plain = name.toString();
    for (Tag tag : Tag.values()) {
      if (tag.pgnName().equalsIgnoreCase(plain)) {
        return tag.pgnName();
      }
    }
    return plain;
  }

  private static boolean isRating(String value) {
    return !NO_RATING.contains(value)
        && value.length() <= 4
        && value.chars().allMatch(digit -> digit >= '0' && digit <= '9')
        && Integer.parseInt(value) <= MAX_RATING;
  }

  private static String orUnknown(@Nullable String value) {
    return (value == null || value.isEmpty()) ? UNKNOWN : value;
  }

  private static String part(int number, int digits) {
    String text = String.valueOf(number);
    return number == 0 ? "?".repeat(digits) : "0".repeat(digits - text.length()) + text;
  }

  /** What a date says, whatever its separators and its signs for unknown parts. */
  private static String significant(String date) {
    StringBuilder kept = new StringBuilder();
    date.codePoints()
        .filter(letter -> Character.isLetterOrDigit(letter) && letter != '0')
        .forEach(kept::appendCodePoint);
    return kept.toString();
  }
}
