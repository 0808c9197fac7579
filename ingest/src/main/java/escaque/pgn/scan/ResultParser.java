package escaque.pgn.scan;

import escaque.pgn.score.Result;
import escaque.rules.Symbols;
import escaque.text.Ascii;
import org.jspecify.annotations.Nullable;

/**
 * Reads a result in its usual spellings: {@code 1-0}, {@code 1:0}, {@code ½ – ½}, {@code 1/2},
 * {@code +:-}.
 */
public final class ResultParser {
  private static final int NO_SCORE = -1;
  private static final int LOSS = 0;
  private static final int HALF = 1;
  private static final int WIN = 2;

  private final Symbols symbols;
  private byte[] text = new byte[0];
  private int at;

  public ResultParser(Symbols symbols) {
    this.symbols = symbols;
  }

  /** The result that starts here, if one does. */
  public @Nullable Result parse(byte[] text, int from) {
    this.text = text;
    this.at = from;
    if (take('*')) {
      return Result.UNKNOWN;
    }
    if (text[from + 1] == ':' && (text[from] == '+' || text[from] == '-' || text[from] == '=')) {
      at = from + 3;
      return bySigns(text[from], text[from + 2]);
    }
    int white = score();
    if (white == NO_SCORE) {
      return null;
    }
    int afterWhite = at;
    take('F');
    take(' ');
    boolean joined = take('-') || take(':');
    take('-');
    take(' ');
    if (!joined || score() != WIN - white) {
      at = afterWhite;
      return white == HALF && !joined && isAtEnd() ? Result.DRAW : null;
    }
    if (!isAtEnd()) {
      return null;
    }
    return white == WIN ? Result.WHITE_WINS : white == LOSS ? Result.BLACK_WINS : Result.DRAW;
  }

  /** Like {@link #parse}, for a Result tag, where {@code +/-} is a forfeit and no evaluation. */
  public @Nullable Result parseTag(byte[] text, int from, int to) {
    int first = from;
    int last = to - 1;
    while (first < last && symbols.characterAt(text, first) == ' ') {
      first = symbols.next(text, first);
    }
    while (last > first && text[last] == ' ') {
      last--;
    }
    Result result = parse(text, first);
    return result == null && last > first ? bySigns(text[first], text[last]) : result;
  }

  /** Where the result last parsed ends. */
  int end() {
    return at;
  }

  /** Arbiters write a forfeit with a plus for the player who came. */
  private static @Nullable Result bySigns(int white, int black) {
    if (white == '-') {
      return black == '+' ? Result.BLACK_WINS : black == '-' ? Result.UNKNOWN : null;
    }
    return white == '+' && black == '-'
        ? Result.WHITE_WINS
        : white == '=' && black == '=' ? Result.DRAW : null;
  }

  private int score() {
    if (take('1')) {
      return take('/') ? (take('2') ? HALF : NO_SCORE) : WIN;
    }
    if (take('0')) {
      boolean isHalf = (text[at] == '.' || text[at] == ',') && text[at + 1] == '5';
      at += isHalf ? 2 : 0;
      return isHalf ? HALF : LOSS;
    }
    return take('½') ? HALF : take('O') ? LOSS : NO_SCORE;
  }

  /** {@code 1 - 0-0} is move one and castling, and {@code 1-02} is part of something else. */
  private boolean isAtEnd() {
    return !Ascii.isDigit(text[at]) && text[at] != '-' && text[at] != '/';
  }

  private boolean take(char expected) {
    int symbol = symbols.at(text, at);
    if (Symbols.character(symbol) != expected) {
      return false;
    }
    at += Symbols.length(symbol);
    return true;
  }
}
