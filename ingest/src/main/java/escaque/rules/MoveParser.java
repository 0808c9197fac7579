package escaque.rules;

import static escaque.rules.WrittenMove.UNSTATED;

/** The one grammar of a move, in every usual spelling. It knows neither board nor language. */
public final class MoveParser {
  /** The zero bytes that must follow the text, so that looking ahead needs no bounds check. */
  public static final int PADDING = 64;

  private static final String[] PASSES = {"---", "--", "Z0", "0000", "@@@@", "<>"};
  private static final String[] EN_PASSANT_NOTES = {"e.p.", "a.p.", "i.p.", "e.p", "a.p", "ep"};

  private static final String[] MATE_WORDS = {"mate", "matt", "mat", "#"};
  private static final String[] CHECK_WORDS = {"check", "ch"};

  private final Symbols symbols;
  private byte[] text = new byte[0];
  private int at;

  public MoveParser(Symbols symbols) {
    this.symbols = symbols;
  }

  /** The {@link WrittenMove} that starts here, or {@link WrittenMove#NONE}. */
  public int parse(byte[] text, int from) {
    this.text = text;
    this.at = from;
    int written = pass();
    if (written == WrittenMove.NONE) {
      written = isCastlingLetter(peek()) ? castling() : pieceMove();
    }
    if (written == WrittenMove.NONE) {
      return WrittenMove.NONE;
    }
    int mark = checkMark();
    boolean ends =
        (mark != WrittenMove.NO_MARK && !Character.isLetter(text[at - 1])) || isAtEndOfMove();
    return ends
        ? WrittenMove.withLanguageFlag(WrittenMove.withCheckMark(written, mark))
        : WrittenMove.NONE;
  }

  /** Where the move last parsed ends. */
  public int end() {
    return at;
  }

  /** The end of a note such as {@code e.p.} that starts here, or {@code from} if none does. */
  public int skipEnPassantNote(byte[] text, int from) {
    this.text = text;
    this.at = from;
    return takeAny(EN_PASSANT_NOTES) && !Character.isLetterOrDigit(peek()) ? at : from;
  }

  private int pass() {
    int from = at;
    if (takeAny(PASSES) && peek() != '-' && peek() != '+') {
      return WrittenMove.of(WrittenMove.PASS);
    }
    at = from;
    return WrittenMove.NONE;
  }

  private int castling() {
    int letters = 1;
    boolean isZero = take() == '0';
    while (letters < 3) {
      int before = at;
      boolean dashed = take('-');
      if (!isCastlingLetter(peek()) || (isZero && !dashed)) {
        at = before;
        break;
      }
      take();
      letters++;
    }
    return switch (letters) {
      case 2 -> WrittenMove.of(WrittenMove.SHORT_CASTLING);
      case 3 -> WrittenMove.of(WrittenMove.LONG_CASTLING);
      default -> WrittenMove.NONE;
    };
  }

  private int pieceMove() {
    int letter = isFile(peek()) ? Letter.NONE : pieceLetter();
    int fromFile = file();
    int fromRank = rank();
    int afterFirstSquare = at;
    // With nothing before it, a capital X would be an unknown piece letter.
    boolean isFirst = letter == Letter.NONE && fromFile == UNSTATED;
    boolean captures = take('x') || (!isFirst && (take('X') || take(':')));
    if (!captures) {
      take('-');
    }
    int toFile = file();
    int toRank = toFile == UNSTATED ? UNSTATED : rank();
    int written;
    if (toRank != UNSTATED) {
      written = squares(letter, fromFile, fromRank, Square.of(toFile, toRank), captures);
    } else if (fromFile != UNSTATED && fromRank != UNSTATED) {
      at = afterFirstSquare;
      captures = false;
      written = squares(letter, UNSTATED, UNSTATED, Square.of(fromFile, fromRank), false);
    } else if (letter == Letter.NONE
        && Math.min(fromFile, toFile) != UNSTATED
        && Math.abs(fromFile - toFile) == 1) {
      written = WrittenMove.of(WrittenMove.FILES_ONLY, letter, fromFile, UNSTATED, toFile);
    } else {
      return WrittenMove.NONE;
    }
    if (written == WrittenMove.NONE) {
      return WrittenMove.NONE;
    }
    if (!takeAny(EN_PASSANT_NOTES)) {
      written = WrittenMove.withPromotion(written, promotionLetter(written));
    }
    return take(':') || captures ? WrittenMove.withCaptureMark(written) : written;
  }

  private static int squares(int letter, int fromFile, int fromRank, int to, boolean captures) {
    if (letter != Letter.NONE) {
      return WrittenMove.of(WrittenMove.ALGEBRAIC, letter, fromFile, fromRank, to);
    }
    if (fromRank != UNSTATED) {
      return fromFile == UNSTATED
          ? WrittenMove.NONE
          : WrittenMove.of(WrittenMove.COORDINATES, letter, fromFile, fromRank, to);
    }
    int pawnFile = fromFile == UNSTATED && !captures ? Square.file(to) : fromFile;
    return WrittenMove.of(WrittenMove.ALGEBRAIC, letter, pawnFile, UNSTATED, to);
  }

  /** Takes a piece letter in either case; the caller has ruled out a file. */
  private int pieceLetter() {
    char first = peek();
    int letter = Letter.of(first < 0x80 ? Character.toUpperCase(first) : first);
    if (letter == Letter.NONE || first == Letter.RUSSIAN_KING) {
      return Letter.NONE;
    }
    take();
    if (first == 'K' && take('t')) {
      return Letter.of('N');
    }
    boolean isRussianKing = (first == 'K' || first == 'К') && (take('р') || take('p') || take('r'));
    return isRussianKing ? Letter.of(Letter.RUSSIAN_KING) : letter;
  }

  private int promotionLetter(int written) {
    int from = at;
    if (takeAny(CHECK_WORDS)) {
      at = from;
      return Letter.NONE;
    }
    boolean introduced = take('=') || take('/');
    char closer = take('(') ? ')' : take('[') ? ']' : 0;
    int letter = pieceLetter();
    boolean closed = closer == 0 || take(closer);
    boolean mayPromote =
        WrittenMove.letter(written) == Letter.NONE
            && Squares.contains(Squares.BACK_RANKS, WrittenMove.to(written));
    // Elsewhere a bare N or TN after a move marks a novelty.
    boolean isNovelty =
        (letter == Letter.of('N') || (letter == Letter.of('T') && peek() == 'N'))
            && !introduced
            && !mayPromote;
    if (letter != Letter.NONE && closed && !isNovelty) {
      return letter;
    }
    at = from;
    return Letter.NONE;
  }

  private int checkMark() {
    if (takeAny(MATE_WORDS)) {
      return WrittenMove.MATE_MARK;
    }
    if (takeAny(CHECK_WORDS)) {
      return WrittenMove.CHECK_MARK;
    }
    int pluses = 0;
    while (pluses < 2 && peek() == '+' && !startsEvaluation()) {
      take();
      pluses++;
    }
    return pluses;
  }

  /** Whether the plus sign here belongs to {@code +-}, {@code +/-} or {@code +=}. */
  private boolean startsEvaluation() {
    int second = symbols.next(text, at);
    char next = symbols.characterAt(text, second);
    char afterNext = symbols.characterAt(text, symbols.next(text, second));
    boolean nextStartsItsOwn = afterNext == '+' || (afterNext == '/' && next != '/');
    return (next == '-' || next == '/' || next == '=') && !nextStartsItsOwn;
  }

  private boolean isAtEndOfMove() {
    char next = peek();
    char afterNext = symbols.characterAt(text, symbols.next(text, at));
    if (next == 'N') {
      return !Character.isLetterOrDigit(afterNext);
    }
    if (next == 'T' && afterNext == 'N') {
      return !Character.isLetterOrDigit(symbols.characterAt(text, at + 2));
    }
    if (next == '-') {
      return afterNext == '+' || afterNext == '/';
    }
    return (!Character.isLetterOrDigit(next) && next != '@') || startsNumberOrResult();
  }

  /** A lost line end glues the next thing on, as in {@code c64. Nc3} and {@code Qg20-1}. */
  private boolean startsNumberOrResult() {
    int end = at;
    while (end < at + 3 && text[end] >= '0' && text[end] <= '9') {
      end++;
    }
    boolean isResult = end == at + 1 && (text[end] == '-' || text[end] == '/');
    return end > at && (isResult || text[end] == '.');
  }

  private int file() {
    return isFile(peek()) ? take() - 'a' : UNSTATED;
  }

  private int rank() {
    return peek() >= '1' && peek() <= '8' ? take() - '1' : UNSTATED;
  }

  private static boolean isFile(char character) {
    return character >= 'a' && character <= 'h';
  }

  private static boolean isCastlingLetter(char character) {
    return character == 'O' || character == '0' || character == 'o';
  }

  private char peek() {
    return symbols.characterAt(text, at);
  }

  private char take() {
    char taken = peek();
    at = Symbols.afterInvisible(text, symbols.next(text, at));
    return taken;
  }

  private boolean take(char expected) {
    if (peek() != expected) {
      return false;
    }
    take();
    return true;
  }

  private boolean takeAny(String[] spellings) {
    int from = at;
    for (String spelling : spellings) {
      int matched = 0;
      while (matched < spelling.length() && take(spelling.charAt(matched))) {
        matched++;
      }
      if (matched == spelling.length()) {
        return true;
      }
      at = from;
    }
    return false;
  }
}
