package escaque.pgn.scan;

import escaque.rules.Symbols;
import escaque.text.Ascii;
import escaque.text.Words;

/**
 * A place in the buffered text that counts the lines it passes. Zero bytes follow the text, so a
 * search for a control byte stops at the limit with no test of its own.
 */
final class Cursor {
  /** A place to go back to. */
  record Mark(int at, long line, int lineStart) {}

  /** How far a scanner may look beyond the furthest place that the cursor has reached. */
  static final int LOOKAHEAD = 4096;

  final Symbols symbols;
  byte[] text = new byte[0];
  int limit;
  int at;
  long line;
  int lineStart;
  private int furthestLeft;

  Cursor(Symbols symbols) {
    this.symbols = symbols;
  }

  boolean isAtEnd() {
    return at >= limit;
  }

  Mark mark() {
    return new Mark(at, line, lineStart);
  }

  void rewind(Mark mark) {
    furthestLeft = Math.max(furthestLeft, at);
    at = mark.at();
    line = mark.line();
    lineStart = mark.lineStart();
  }

  /** The furthest place reached since the last call. */
  int takeFurthest() {
    int furthest = Math.max(furthestLeft, at);
    furthestLeft = 0;
    return furthest;
  }

  /** Passes the byte here, which may complete a line end. */
  void step() {
    if (Ascii.endsLine(text, at++)) {
      startLine(at);
    }
  }

  void startLine(int start) {
    line++;
    lineStart = start;
  }

  /** Counts the line ends that start here, and returns where they stop. */
  int passLineEnds(int from) {
    int next = from;
    do {
      line += Ascii.endsLine(text, next++) ? 1 : 0;
    } while (Ascii.isLineEnd(text[next]));
    lineStart = next;
    return next;
  }

  void advanceTo(int target) {
    for (int next = nextControl(); next < target; next = nextControl()) {
      at = next;
      step();
    }
    at = target;
  }

  /**
   * Passes blanks of every kind and the marks that quote a mail, but not beyond the bound, and
   * counts the line ends among them.
   */
  int skipBlanks(int bound) {
    long firstLine = line;
    while (at < bound) {
      int value = text[at];
      if (Ascii.isLineEnd(value) || Ascii.isSpace(value)) {
        step();
      } else if (value < 0 && symbols.characterAt(text, at) == ' ') {
        boolean isByteOrderMark = at == lineStart && value == (byte) 0xef;
        at = symbols.next(text, at);
        lineStart = isByteOrderMark ? at : lineStart;
      } else if (value == '>' && startsLine(at)) {
        at++;
      } else {
        break;
      }
    }
    return (int) Math.min(line - firstLine, Integer.MAX_VALUE);
  }

  int skipBlanks() {
    if (text[at] == '\n' && text[at + 1] > ' ' && text[at + 1] != '>') {
      startLine(++at);
      return 1;
    }
    return skipBlanks(limit);
  }

  /**
   * Whether only blanks, or the marks that quote a mail, come before this place in the cursor's
   * line.
   */
  boolean startsLine(int place) {
    int next = afterSpaces(Math.max(0, lineStart));
    while (next < place && text[next] == '>' && next < lineStart + LOOKAHEAD / 16) {
      next = afterSpaces(next + 1);
    }
    return next == place;
  }

  /** The first place from here that is no blank within a line, at most a short way on. */
  int afterSpaces(int from) {
    int next = from;
    while (next < from + LOOKAHEAD / 16 && Ascii.isSpace(symbols.characterAt(text, next))) {
      next = symbols.next(text, next);
    }
    return next;
  }

  /** The line end or the limit, whichever is first. */
  int endOfLine(int from) {
    int end = Words.findBelow(text, from, ' ');
    while (end < limit && !Ascii.isLineEnd(text[end])) {
      end = Words.findBelow(text, end + 1, ' ');
    }
    return end;
  }

  /** Like {@link #endOfLine}, but it gives up after a stretch that no heading or title exceeds. */
  int endOfShortLine(int from) {
    int bound = Math.min(limit, from + LOOKAHEAD / 4);
    int end = from;
    while (end < bound && !Ascii.isLineEnd(text[end])) {
      end++;
    }
    return end;
  }

  private int nextControl() {
    return Words.findBelow(text, at, ' ');
  }
}
