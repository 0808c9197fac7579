package escaque.pgn.scan;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import escaque.rules.MoveParser;
import escaque.text.Ascii;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The line above a bare score, {@code Morphy - Brunswick [C41] Paris, 1859}, which becomes tags.
 */
final class Heading {
  private static final int MAX_LENGTH = 200;

  /** It runs on undecoded bytes, each as one character. */
  private static final Pattern PARTS =
      Pattern.compile(
          "(?:\\d{1,4}[.)]\\s+)?(?<white>[^\\[\\]{}:]+?)"
              + "\\s+(?:--?|vs?\\.?|VS\\.?)\\s+"
              + "(?<black>[^\\[\\]{}]+?)"
              + "(?:\\s*[\\[(](?<eco>[A-E]\\d\\d)[\\])],?\\s*(?<site>[^\\[\\]{}]*?)"
              + "|(?:,|\\s\\()\\s*(?<place>[^\\[\\]{}(),]*?)(?=,?\\s*\\d{4}\\)?\\s*$))?"
              + "(?:,?\\s*\\(?(?<year>\\d{4})\\)?)?\\s*");

  private Heading() {}

  static boolean isAt(Cursor cursor, Lookahead ahead, int at) {
    return match(cursor, ahead, at) != null;
  }

  /** Replaces the tags with those of the heading that starts here. */
  static void addTags(Cursor cursor, Lookahead ahead, int at, Tags tags) {
    Matcher parts = match(cursor, ahead, at);
    if (parts == null) {
      return;
    }
    String line = parts.group();
    String date = parts.group("year") == null ? "" : parts.group("year") + ".??.??";
    byte[] values = (line + date).getBytes(ISO_8859_1);
    tags.clear(Arrays.copyOf(values, values.length + MoveParser.PADDING));
    add(tags, Tag.SITE, parts.start("site"), parts.end("site"));
    add(tags, Tag.SITE, parts.start("place"), parts.end("place"));
    add(tags, Tag.DATE, line.length(), values.length);
    add(tags, Tag.WHITE, parts.start("white"), parts.end("white"));
    add(tags, Tag.BLACK, parts.start("black"), parts.end("black"));
    add(tags, Tag.ECO, parts.start("eco"), parts.end("eco"));
  }

  private static void add(Tags tags, Tag tag, int start, int end) {
    if (end > start) {
      tags.add(tag, 0, 0, start, end);
    }
  }

  private static @Nullable Matcher match(Cursor cursor, Lookahead ahead, int at) {
    int length = cursor.endOfShortLine(at) - at;
    if (length > MAX_LENGTH || ahead.scoreNumber(at) != Lookahead.NO_SCORE) {
      return null;
    }
    Matcher parts = PARTS.matcher(withPlainBlanksAndDashes(cursor, at, at + length));
    return parts.matches() && hasLetter(parts.group("white")) ? parts : null;
  }

  private static String withPlainBlanksAndDashes(Cursor cursor, int from, int to) {
    StringBuilder line = new StringBuilder();
    for (int at = from; at < to; at = cursor.symbols.next(cursor.text, at)) {
      char symbol = cursor.symbols.characterAt(cursor.text, at);
      if (symbol == '-' || Ascii.isSpace(symbol)) {
        line.append(symbol == '-' ? '-' : ' ');
      } else {
        line.append(
            new String(cursor.text, at, cursor.symbols.next(cursor.text, at) - at, ISO_8859_1));
      }
    }
    return line.toString();
  }

  private static boolean hasLetter(String name) {
    return name.chars().anyMatch(character -> character > 0x7f || Ascii.isLetter(character));
  }
}
