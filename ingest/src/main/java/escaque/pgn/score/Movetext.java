package escaque.pgn.score;

import escaque.rules.Draft;
import escaque.rules.Move;
import escaque.rules.Notation;
import escaque.rules.WrittenMove;
import escaque.text.Utf8Buffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * All that follows a game's tags, as a flat list of tokens. Variations are the tokens between an
 * {@link #OPEN} and its {@link #CLOSE}; comments and glyphs belong to the move before them.
 */
public final class Movetext {
  public static final int MOVE = 0;
  public static final int COMMENT = 1;
  public static final int GLYPH = 2;
  public static final int OPEN = 3;
  public static final int CLOSE = 4;

  /** Text where a move should be. */
  public static final int UNREADABLE = 5;

  /** The largest move number that a token holds; a game within the limits has none above it. */
  public static final int MAX_NUMBER = (1 << 20) - 1;

  private static final int USUAL_CAPACITY = 1024;

  private final TextDecoder decoder;
  private byte[] text = new byte[0];
  private long[] tokens = new long[USUAL_CAPACITY * Tokens.LONGS];
  private int size;

  /** All the written moves ored together. */
  private int anyBits;

  private boolean hasVariations;

  /** The number for the next move that is added, as {@link #statedNumber} will give it. */
  public int waitingNumber;

  Movetext(TextDecoder decoder) {
    this.decoder = decoder;
  }

  public int size() {
    return size;
  }

  public int kind(int index) {
    return Tokens.kind(tokens, index);
  }

  /** Whether any token, in any line, is a move. */
  public boolean hasMoves() {
    return anyBits != 0;
  }

  public boolean hasVariations() {
    return hasVariations;
  }

  /** The {@link Move} that a move token made, or none if it or its line did not replay. */
  public int move(int index) {
    int move = Tokens.moveOrDraft(tokens, index);
    return Draft.isDraft(move) ? Move.NONE : move;
  }

  /** The array in which replay turns drafts into moves; see {@link Tokens}. */
  public long[] tokens() {
    return tokens;
  }

  /** The {@link WrittenMove} of a move token. */
  public int written(int index) {
    return Tokens.value(tokens, index);
  }

  /** The number of a glyph token; {@code !} is 1, as {@code $1} is. */
  public int nag(int index) {
    return Tokens.value(tokens, index);
  }

  /** A token as written; a comment without its braces. */
  public String text(int index) {
    return decoder.decode(text, start(index), end(index));
  }

  /** Appends {@link #text}, and allocates nothing for plain ASCII. */
  public void appendText(int index, Utf8Buffer out) {
    decoder.append(text, start(index), end(index), out);
  }

  /**
   * The array that {@link #start} and {@link #end} point into: raw, undecoded bytes, with at least
   * eight more after any token.
   */
  public byte[] bytes() {
    return text;
  }

  public int start(int index) {
    return Tokens.start(tokens, index);
  }

  public int end(int index) {
    int kind = kind(index);
    return kind == MOVE || kind == GLYPH
        ? start(index) + Tokens.length(tokens, index)
        : Tokens.value(tokens, index);
  }

  /** The index of the bracket that closes the variation which this token opens or lies in. */
  public int endOfVariation(int index) {
    int depth = 1;
    int at = index;
    while (depth > 0) {
      at++;
      depth += kind(at) == OPEN ? 1 : kind(at) == CLOSE ? -1 : 0;
    }
    return at;
  }

  /** The next move or unreadable token of the same line, or -1 at its end. Start from -1. */
  public int nextInLine(int index) {
    for (int at = index + 1; at < size && kind(at) != CLOSE; at++) {
      if (kind(at) == OPEN) {
        at = endOfVariation(at);
      } else if (kind(at) == MOVE || kind(at) == UNREADABLE) {
        return at;
      }
    }
    return -1;
  }

  /**
   * The {@link WrittenMove}s of the line that starts at a token, with none for what is unreadable.
   */
  public int[] writtenLine(int first) {
    return tokensOfLine(first)
        .map(token -> kind(token) == MOVE ? written(token) : WrittenMove.NONE)
        .toArray();
  }

  /** The moves, readable or not, of the line that starts at a token. */
  public IntStream tokensOfLine(int first) {
    return IntStream.iterate(nextInLine(first - 1), token -> token >= 0, this::nextInLine);
  }

  /** The move of the same line before this token, or -1 if there is none. */
  public int previousInLine(int index) {
    int depth = 0;
    for (int at = index - 1; at >= 0 && depth >= 0; at--) {
      depth += kind(at) == CLOSE ? 1 : kind(at) == OPEN ? -1 : 0;
      if (depth == 0 && kind(at) == MOVE) {
        return at;
      }
    }
    return -1;
  }

  /** The first bracket or unreadable token from here on, or the size. */
  public int endOfRun(int index) {
    int at = index;
    while (at < size && kind(at) < OPEN) {
      at++;
    }
    return at;
  }

  /** The move before this token with only comments and glyphs between, or -1 if there is none. */
  public int previousInRun(int index) {
    int at = index - 1;
    while (at >= 0 && (kind(at) == COMMENT || kind(at) == GLYPH)) {
      at--;
    }
    return at >= 0 && kind(at) == MOVE ? at : -1;
  }

  /** How many main-line moves come before this token. */
  public int pliesBefore(int index) {
    return pliesBeforeByte(start(index));
  }

  /** How many main-line moves start before a place in the buffer. */
  public int pliesBeforeByte(int place) {
    int plies = 0;
    for (int at = nextInLine(-1); at >= 0 && start(at) < place; at = nextInLine(at)) {
      plies++;
    }
    return plies;
  }

  /** The number written before a move, doubled, plus one if dots say it is Black's; 0 if none. */
  public int statedNumber(int index) {
    return Tokens.statedNumber(tokens, index);
  }

  /** The set of the piece letters in all the moves. */
  public int letters() {
    int letters = 0;
    for (int index = 0; index < size; index++) {
      letters |= kind(index) == MOVE ? WrittenMove.letters(written(index)) : 0;
    }
    return letters;
  }

  public boolean hasDescriptiveMove() {
    for (int index = 0; index < size; index++) {
      if (kind(index) == MOVE && WrittenMove.isDescriptive(written(index))) {
        return true;
      }
    }
    return false;
  }

  /** Whether any move is descriptive, or has a letter that English lacks. */
  public boolean hasForeignLetter() {
    return WrittenMove.hasForeignLetter(anyBits);
  }

  public void clear(byte[] text) {
    this.text = text;
    size = 0;
    anyBits = 0;
    waitingNumber = 0;
    hasVariations = false;
    if (tokens.length > 64 * USUAL_CAPACITY * Tokens.LONGS) {
      tokens = new long[USUAL_CAPACITY * Tokens.LONGS];
    }
  }

  /** Adds a move as {@link MoveCache#drafted} gives it, with the number that waits. */
  public void addMove(long drafted, int start, int length) {
    anyBits |= (int) drafted;
    long place = Tokens.place(MOVE, start, length, waitingNumber);
    waitingNumber = 0;
    add(drafted, place);
  }

  public void addGlyph(int nag, int start, int end) {
    add(Tokens.content(nag, Move.NONE), Tokens.place(GLYPH, start, end - start, 0));
  }

  public void addText(int kind, int start, int end) {
    if (kind == OPEN) {
      hasVariations = true;
    }
    add(
        Tokens.content(end, kind == COMMENT ? Move.NONE : Draft.BLANK),
        Tokens.place(kind, start, 0, 0));
  }

  public void truncate(int size) {
    this.size = size;
  }

  /** Forgets the moves played from a token on, and drafts them in a language. */
  public void redraft(int first, Notation notation) {
    for (int index = first; index < size; index++) {
      if (kind(index) == MOVE) {
        Tokens.setMove(tokens, index, Draft.of(written(index), notation));
      }
    }
  }

  private void add(long content, long place) {
    if (size * Tokens.LONGS < tokens.length || grow()) {
      Tokens.put(tokens, size++, content, place);
    }
  }

  /** Tokens past the limit are dropped; the scanner refuses a game that fills the list. */
  private boolean grow() {
    if (size > Limits.TOKENS) {
      return false;
    }
    tokens = Arrays.copyOf(tokens, Math.min(4 * size, Limits.TOKENS + 1) * Tokens.LONGS);
    return true;
  }
}
