package escaque.pgn.scan;

import escaque.pgn.score.Limits;
import escaque.pgn.score.ScannedGame;
import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import escaque.problem.Code;
import escaque.problem.TagFindings;
import escaque.problem.TextFindings;
import escaque.text.Ascii;
import escaque.text.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads a tag section, however it is spaced and quoted. */
final class TagScanner {
  private static final int NOT_FOUND = -1;
  private static final int MAX_NAME = 255;

  private final Cursor cursor;
  private final Lookahead ahead;
  private final Tags tags;
  private final ScannedGame scan;

  /** The first tag after the latest blank line within the section. */
  private Cursor.@Nullable Mark paragraph;

  TagScanner(Cursor cursor, Lookahead ahead, ScannedGame game) {
    this.cursor = cursor;
    this.ahead = ahead;
    this.tags = game.tags;
    this.scan = game;
  }

  /**
   * Reads the tags from here, and the blanks after them.
   *
   * @return whether moves may follow; false if the next game has begun
   */
  boolean scanSection() {
    byte[] text = cursor.text;
    paragraph = null;
    int lineEnds = 0;
    while (!cursor.isAtEnd()) {
      int start = cursor.at;
      if (text[start] == '[') {
        if (!scanTag()) {
          return false;
        }
      } else if (isRemarkBetweenTags(start, lineEnds)) {
        cursor.at = cursor.endOfLine(start);
      } else {
        return true;
      }
      boolean endsInBracket = text[cursor.at - 1] == ']';
      lineEnds = cursor.skipBlanks();
      if (lineEnds > 1 && text[cursor.at] == '[') {
        boolean startsEvent = Tag.named(text, cursor.at + 1, "Event".length()) == Tag.EVENT;
        if ((!endsInBracket || startsEvent) && scan.isBroken()) {
          return false;
        }
        paragraph = cursor.mark();
      }
      if (!endsInBracket && Boundary.isAt(text, cursor.at, 0)) {
        return false;
      }
    }
    return true;
  }

  /** An escape line, a line comment, stray text or damage, with more tags on the next line. */
  private boolean isRemarkBetweenTags(int start, int lineEndsBefore) {
    byte[] text = cursor.text;
    if (text[start] == '{' || (text[start] == '1' && text[start + 1] == '.')) {
      return false;
    }
    int end = cursor.endOfShortLine(start);
    int next = end;
    while (next < end + 3 && !Ascii.endsLine(text, next)) {
      next++;
    }
    if (next >= cursor.limit || !ahead.startsTag(next + 1)) {
      return false;
    }
    int binary = ahead.firstBinary(start, end);
    if (binary >= 0) {
      scan.report(TextFindings.binaryData(), binary, binary + 1);
      return true;
    }
    boolean isComment = text[start] == '%' || text[start] == ';';
    boolean isRestOfTag =
        !isComment && end > start + 1 && text[end - 2] == '"' && text[end - 1] == ']';
    if (isRestOfTag) {
      scan.report(TextFindings.badTag(), start, end);
    }
    return isComment || isRestOfTag || (lineEndsBefore <= 1 && !ahead.holdsPgnSyntax(start));
  }

  /** Reads one tag; false, with the cursor at its bracket, if it starts the next game. */
  private boolean scanTag() {
    byte[] text = cursor.text;
    int start = cursor.at;
    int nameStart = Ascii.isLetter(text[start + 1]) ? start + 1 : cursor.afterSpaces(start + 1);
    int nameEnd = Words.findBelow(text, nameStart, '"' + 1);
    Tag tag = Tag.named(text, nameStart, nameEnd - nameStart);
    int quote = text[nameEnd] == ' ' ? nameEnd + 1 : nameEnd;
    if (tag == null || text[quote] != '"') {
      nameEnd = endOfName(nameStart);
      tag = Tag.named(text, nameStart, nameEnd - nameStart);
      quote = cursor.afterSpaces(nameEnd);
    }
    if (tag != null && tags.has(tag) && tag.isRoster() && yieldsToNextGame(tag)) {
      return false;
    }
    int valueStart = quote + 1;
    int valueEnd = NOT_FOUND;
    if (nameEnd > nameStart && text[quote] == '"') {
      valueEnd = scanQuoted(valueStart);
    } else if (nameEnd > nameStart) {
      if (text[quote] == '&'
          && text[quote + 1] == 'q'
          && text[quote + 5] == ';'
          && !scan.isBroken()) {
        scan.report(TextFindings.html(Code.BAD_TAG, "&quot;"), quote, quote + "&quot;".length());
      }
      boolean isCurly = Lookahead.isQuote(cursor.symbols.characterAt(text, quote));
      valueStart = isCurly ? cursor.symbols.next(text, quote) : quote;
      valueEnd = isCurly || tag != null ? scanToLastBracket(valueStart) : NOT_FOUND;
    }
    if (valueEnd == NOT_FOUND) {
      return reportUnreadable(start);
    }
    add(tag, nameStart, nameEnd, valueStart, valueEnd);
    return true;
  }

  private void add(@Nullable Tag tag, int nameStart, int nameEnd, int valueStart, int valueEnd) {
    if (tag != null && tags.has(tag) && contradictsEarlier(tag, valueStart, valueEnd)) {
      scan.report(TagFindings.conflictingTags(tag.pgnName()), valueStart, valueEnd);
    }
    if (tags.size() < Limits.TAGS) {
      tags.add(tag, nameStart, nameEnd, valueStart, valueEnd);
    } else if (!scan.isBroken()) {
      scan.report(TextFindings.tooManyTags(Limits.TAGS), nameStart, nameEnd);
    }
  }

  /** A game may have several annotators, and a placeholder contradicts nothing. */
  private boolean contradictsEarlier(Tag tag, int valueStart, int valueEnd) {
    byte[] text = cursor.text;
    int start = tags.valueStart(tags.indexOf(tag));
    int end = tags.valueEnd(tags.indexOf(tag));
    boolean isPlaceholder = start == end || text[start] == '?' || text[start] == '*';
    return tag != Tag.ANNOTATOR
        && !isPlaceholder
        && !Arrays.equals(text, start, end, text, valueStart, valueEnd);
  }

  /** Whether a roster tag that comes round again is the next game's, this one having no moves. */
  private boolean yieldsToNextGame(Tag repeated) {
    int earlier = tags.indexOf(repeated);
    if (paragraph != null && tags.valueEnd(earlier) < paragraph.at()) {
      cursor.rewind(paragraph);
      tags.keepThoseBefore(cursor.at);
      return true;
    }
    // With no blank line to go by, only the first tag tells a new game from a doubled tag.
    return earlier == 0 && (tags.size() > 2 || scan.isBroken());
  }

  /** A name is one word, or several if a quote follows them, as in {@code Black Elo}. */
  private int endOfName(int nameStart) {
    byte[] text = cursor.text;
    int firstWordEnd = NOT_FOUND;
    int end = nameStart;
    int at = nameStart;
    while (at < nameStart + MAX_NAME) {
      char character = cursor.symbols.characterAt(text, at);
      if (Lookahead.isQuote(character)) {
        return end;
      }
      boolean isSpace = Ascii.isSpace(character);
      if (!isSpace && !Lookahead.isNameByte(text[at]) && "+#=:.".indexOf(character) < 0) {
        break;
      }
      firstWordEnd = isSpace && firstWordEnd == NOT_FOUND ? end : firstWordEnd;
      at = cursor.symbols.next(text, at);
      end = isSpace ? end : at;
    }
    return firstWordEnd == NOT_FOUND ? end : firstWordEnd;
  }

  /** A value ends at the quote that the closing bracket follows, so others need no escape. */
  private int scanQuoted(int valueStart) {
    byte[] text = cursor.text;
    int at = valueStart;
    while (true) {
      at = Words.findControlOr(text, at, '"', '\\');
      if (text[at] == '"') {
        int bracket = text[at + 1] == ']' ? at + 1 : cursor.afterSpaces(at + 1);
        if (text[bracket] == ']' && endsTag(bracket + 1)) {
          cursor.at = bracket + 1;
          return at;
        }
        if (interruptingTag(valueStart, at) != NOT_FOUND) {
          return NOT_FOUND;
        }
      } else if (text[at] == '\\') {
        tags.noteEscape();
        at += text[at + 1] == '"' || text[at + 1] == '\\' ? 1 : 0;
      } else if (text[at] == 0 || Ascii.isLineEnd(text[at])) {
        int valueEnd = scanToLastBracket(valueStart);
        return valueEnd == NOT_FOUND && text[at] != 0 ? scanWrappedLine(at) : valueEnd;
      }
      at++;
    }
  }

  /** Mail programs wrap long lines, so a value may end on the next one. */
  private int scanWrappedLine(int lineEnd) {
    byte[] text = cursor.text;
    int next = lineEnd + 1;
    while (!Ascii.endsLine(text, next - 1)) {
      next++;
    }
    int end = cursor.endOfShortLine(next);
    if (text[next] == '[' || end < next + 2 || text[end - 2] != '"' || text[end - 1] != ']') {
      return NOT_FOUND;
    }
    tags.noteEscape();
    cursor.advanceTo(end);
    return end - 2;
  }

  /** Unless more of the value follows, up to another {@code "]}, as in {@code ["A" ["b"] c"]}. */
  private boolean endsTag(int after) {
    byte[] text = cursor.text;
    if (Ascii.isLineEnd(text[after])) {
      return true;
    }
    int end = cursor.endOfShortLine(after);
    for (int at = after; at < end && text[at] != '[' && text[at] != '{' && text[at] != ';'; at++) {
      if (text[at] == '"' && text[at + 1] == ']') {
        return false;
      }
    }
    return true;
  }

  /** For a value that lacks a straight quote or the bracket: all up to the end of the line. */
  private int scanToLastBracket(int valueStart) {
    byte[] text = cursor.text;
    int end = valueStart;
    int valueEnd = NOT_FOUND;
    int tagEnd = valueStart;
    for (int at = valueStart;
        at < cursor.limit && !Ascii.isLineEnd(text[at]);
        at = cursor.symbols.next(text, at)) {
      char character = cursor.symbols.characterAt(text, at);
      if (character == 0) {
        return NOT_FOUND;
      } else if (character == ']') {
        valueEnd = end;
        tagEnd = at + 1;
        if (ahead.startsTag(cursor.afterSpaces(tagEnd))) {
          break;
        }
      } else if (Lookahead.isQuote(character)) {
        end = at;
        int next = cursor.afterSpaces(cursor.symbols.next(text, at));
        boolean lacksBracket = next < cursor.limit && Ascii.isLineEnd(text[next]);
        if (lacksBracket) {
          valueEnd = at;
          tagEnd = next;
        }
      } else if (!Ascii.isSpace(character)) {
        end = cursor.symbols.next(text, at);
      }
    }
    if (valueEnd != NOT_FOUND) {
      cursor.at = tagEnd;
    }
    return valueEnd;
  }

  /** Where a game that was joined on after a cut starts, if this quote opens its Event tag. */
  private int interruptingTag(int from, int quote) {
    int bracket = quote - "[Event ".length();
    boolean opensEvent =
        bracket >= from
            && cursor.text[bracket] == '['
            && Tag.named(cursor.text, bracket + 1, "Event".length()) == Tag.EVENT;
    return opensEvent && ahead.startsTagSection(bracket) ? bracket : NOT_FOUND;
  }

  private boolean reportUnreadable(int start) {
    byte[] text = cursor.text;
    int end = start + 1;
    for (; end < cursor.limit && !Ascii.isLineEnd(text[end]); end++) {
      int nextGame = text[end] == '"' ? interruptingTag(start + 1, end) : NOT_FOUND;
      if (nextGame != NOT_FOUND) {
        scan.report(TextFindings.truncated(), start, nextGame);
        cursor.at = nextGame;
        return false;
      }
    }
    cursor.at = end;
    int binary = ahead.firstBinary(start, end);
    if (binary >= 0) {
      scan.report(TextFindings.binaryData(), binary, binary + 1);
    } else {
      scan.report(cursor.isAtEnd() ? TextFindings.truncated() : TextFindings.badTag(), start, end);
    }
    return true;
  }
}
