package escaque.pgn.scan;

import escaque.pgn.prose.Heading;
import escaque.pgn.score.Movetext;
import escaque.pgn.score.ScannedGame;
import escaque.text.Ascii;
import java.util.ArrayList;
import java.util.List;

/** Finds the lines above a bare score, and makes tags and comments of them. */
final class HeadingScanner {
  private static final int MAX_LINES = 16;

  private record Span(int start, int end, int paragraph) {}

  private final Cursor cursor;
  private final Lookahead ahead;
  private final ScannedGame scan;

  HeadingScanner(Cursor cursor, Lookahead ahead, ScannedGame scan) {
    this.cursor = cursor;
    this.ahead = ahead;
    this.scan = scan;
  }

  /** Takes a heading that starts here, up to its score; if there is none, the cursor stays. */
  boolean scan() {
    Cursor.Mark start = cursor.mark();
    List<Span> spans = new ArrayList<>();
    int paragraph = 0;
    while (spans.size() < MAX_LINES
        && cursor.at < start.at() + Cursor.LOOKAHEAD
        && isLineOfText()) {
      spans.add(new Span(cursor.at, cursor.endOfLine(cursor.at), paragraph));
      cursor.at = spans.get(spans.size() - 1).end();
      paragraph += cursor.skipBlanks() > 1 ? 1 : 0;
    }
    Heading heading =
        !spans.isEmpty() && ahead.startsScore(cursor.at) ? Heading.read(decode(spans)) : null;
    if (heading == null) {
      cursor.rewind(start);
      return false;
    }
    scan.tags.replaceWith(heading.tags());
    scan.hasForeignWords = heading.isForeign();
    for (int index = 0; index < spans.size(); index++) {
      if (heading.isKept(index)) {
        scan.movetext.addText(Movetext.COMMENT, spans.get(index).start(), spans.get(index).end());
      }
    }
    return true;
  }

  /** Whether this line is neither PGN nor has a game joined on to it. */
  private boolean isLineOfText() {
    byte[] text = cursor.text;
    int end = cursor.endOfShortLine(cursor.at);
    if (cursor.isAtEnd() || ";%{".indexOf(text[cursor.at]) >= 0 || ahead.startsScore(cursor.at)) {
      return false;
    }
    for (int at = cursor.at; at < end; at++) {
      boolean startsGame =
          ahead.startsTag(at)
              || (text[at] == '1' && at >= cursor.at + 2 && ahead.startsTitledScore(at));
      if (startsGame || Ascii.isBinary(text[at])) {
        return false;
      }
    }
    return end == cursor.limit || Ascii.isLineEnd(text[end]);
  }

  private List<Heading.Line> decode(List<Span> spans) {
    scan.decoder.startGame(cursor.text, spans.get(0).start(), cursor.at);
    return spans.stream()
        .map(
            span ->
                new Heading.Line(
                    scan.decoder.decode(cursor.text, span.start(), span.end()), span.paragraph()))
        .toList();
  }
}
