package escaque.pgn.score;

import escaque.rules.Symbols;
import escaque.text.Ascii;

/** The signs that stand for Numeric Annotation Glyphs. */
public final class Glyphs {
  public static final int NOVELTY = 146;
  public static final int MAX_NAG = 255;

  /** Each sign and its number. A sign comes before any shorter one that it starts with. */
  private static final String[] TABLE =
      """
      !?! 5 !!! 3 ??? 4 !! 3 ?? 4 !? 5 ?! 6 ! 1 ? 2 ‼ 3 ⁇ 4 ⁉ 5 ⁈ 6 □ 7
      (!!) 3 (??) 4 (!?) 5 (?!) 6 (!) 1 (?) 2
      +/= 14 += 14 ⩲ 14 =/+ 15 =+ 15 ⩱ 15 +/- 16 ± 16 -/+ 17 ∓ 17 +-- 20 --+ 21 +- 18 -+ 19
      =/∞ 44 ∞/= 44 =∞ 44 =/~ 44 ~/= 44 =/= 10 == 10 = 10 ∞ 13 inf 13 RR 145 ~~ 13 ~ 13
      ⨀ 22 ⊙ 22 ○ 26 ⟳ 32 ↑ 36 → 40 ⇆ 132 ⇄ 132 ⊕ 138 ⨁ 138 ∆ 140 Δ 140 ⌓ 142 ≥ 142 ≤ 143
      """
          .replace('\n', ' ')
          .split(" ", -1);

  private static final String[] MOVE_MARKS = {"", "!", "?", "!!", "??", "!?", "?!"};

  private Glyphs() {}

  /** Whether a glyph is one of {@code ! ? !! ?? !? ?!}, which judge the move itself. */
  public static boolean isMoveMark(int nag) {
    return nag >= 1 && nag < MOVE_MARKS.length;
  }

  /** The sign of a move mark, and {@code $n} for any other glyph. */
  public static String text(int nag) {
    return isMoveMark(nag) ? MOVE_MARKS[nag] : "$" + nag;
  }

  /** The sign at this place as {@code length << 8 | nag}, or 0 if there is none. */
  public static int match(Symbols symbols, byte[] text, int from) {
    char first = symbols.characterAt(text, from);
    for (int entry = 0; entry + 1 < TABLE.length; entry += 2) {
      int end = TABLE[entry].charAt(0) == first ? endOf(TABLE[entry], symbols, text, from) : from;
      boolean isPartOfWord =
          Ascii.isLetter(first) && (Ascii.isLetter(text[end]) || Ascii.isDigit(text[end]));
      if (end > from && !isPartOfWord) {
        return (end - from) << 8 | Integer.parseInt(TABLE[entry + 1]);
      }
    }
    return 0;
  }

  private static int endOf(String sign, Symbols symbols, byte[] text, int from) {
    int at = from;
    for (int index = 0; index < sign.length(); index++) {
      if (symbols.characterAt(text, at) != sign.charAt(index)) {
        return from;
      }
      at = symbols.next(text, at);
    }
    return at;
  }
}
