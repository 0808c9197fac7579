package escaque.rules.descriptive;

import escaque.rules.Symbols;
import escaque.rules.WrittenMove;

/** Reads a move in descriptive notation. It knows no board. */
public final class DescriptiveParser {
  /** Within {@link MoveParser#PADDING}, and longer than {@code Kt (Q B 3) x Kt (K 4) dbl. ch.}. */
  private static final int MAX_LENGTH = 48;

  private static final String FIRST_LETTERS = "PNBRQKCATD";

  private final Symbols symbols;
  private final StringBuilder characters = new StringBuilder();
  private int end;

  public DescriptiveParser(Symbols symbols) {
    this.symbols = symbols;
  }

  /** The {@link WrittenMove} that starts here, or {@link WrittenMove#NONE}. */
  public int parse(byte[] text, int from) {
    end = from;
    if (!mayStart(text, from)) {
      return WrittenMove.NONE;
    }
    characters.setLength(0);
    for (int at = from; at < from + MAX_LENGTH && text[at] != 0; at = symbols.next(text, at)) {
      characters.append(symbols.characterAt(text, at));
    }
    DescriptiveGrammar.Match match = DescriptiveGrammar.match(characters);
    if (match == null) {
      return WrittenMove.NONE;
    }
    for (int passed = 0; passed < match.length(); passed++) {
      end = symbols.next(text, end);
    }
    return match.written();
  }

  /** Where the move last parsed ends. */
  public int end() {
    return end;
  }

  /** Rules out ordinary words, so that a file with no such move never compiles the grammar. */
  private static boolean mayStart(byte[] text, int from) {
    if (FIRST_LETTERS.indexOf(text[from]) < 0) {
      return false;
    }
    int second = text[from + 1];
    boolean isKnight = text[from] == 'K' && second == 't';
    boolean isCastles =
        text[from] == 'C' && second == 'a' && text[from + 2] == 's' && text[from + 3] == 't';
    return second < 'a' || second == 'x' || isKnight || isCastles;
  }
}
