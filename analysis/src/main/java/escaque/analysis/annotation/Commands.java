package escaque.analysis.annotation;

import static escaque.analysis.annotation.Annotations.NONE;

import escaque.text.Utf8Buffer;

/** Writes the commands that hold an evaluation and a clock, spelled as Lichess spells them. */
public final class Commands {
  private Commands() {}

  /** Appends {@code [%eval 0.24] [%clk 0:05:00]}, less whichever is {@link Annotations#NONE}. */
  public static void write(int eval, int clock, Utf8Buffer out) {
    if (eval != NONE) {
      writeEval(eval, out);
    }
    if (eval != NONE && clock != NONE) {
      out.appendAscii(' ');
    }
    if (clock != NONE) {
      writeClock(clock, out);
    }
  }

  private static void writeEval(int eval, Utf8Buffer out) {
    appendAscii(Eval.isMate(eval) ? "[%eval #" : "[%eval ", out);
    if (eval < 0) {
      out.appendAscii('-');
    }
    if (Eval.isMate(eval)) {
      out.appendNumber(Eval.movesToMate(eval));
    } else {
      out.appendNumber(Math.abs(eval) / 100);
      appendDecimals(Math.abs(eval) % 100 * 10, out);
    }
    out.appendAscii(']');
  }

  private static void writeClock(int millis, Utf8Buffer out) {
    int seconds = millis / 1000;
    appendAscii("[%clk ", out);
    out.appendNumber(seconds / 3600);
    appendSixtieths(seconds / 60 % 60, out);
    appendSixtieths(seconds % 60, out);
    if (millis % 1000 != 0) {
      appendDecimals(millis % 1000, out);
    }
    out.appendAscii(']');
  }

  private static void appendSixtieths(int number, Utf8Buffer out) {
    out.appendAscii(':').appendNumber(number / 10).appendNumber(number % 10);
  }

  /** A point and at least one digit, with no zero at the end after that. */
  private static void appendDecimals(int thousandths, Utf8Buffer out) {
    out.appendAscii('.').appendNumber(thousandths / 100);
    for (int rest = thousandths % 100; rest != 0; rest = rest % 10 * 10) {
      out.appendNumber(rest / 10);
    }
  }

  private static void appendAscii(String text, Utf8Buffer out) {
    for (int index = 0; index < text.length(); index++) {
      out.appendAscii(text.charAt(index));
    }
  }
}
