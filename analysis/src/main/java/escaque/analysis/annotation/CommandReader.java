package escaque.analysis.annotation;

import static escaque.analysis.annotation.Annotations.NONE;

import escaque.text.Utf8Buffer;
import escaque.text.Words;
import java.util.Arrays;

/**
 * Reads one {@code [%name value]} into a long. Bits 0-31: the value; 32-33: the kind; 34: set if
 * {@link Commands} would write these very bytes; 35: set for an evaluation that is a whole number,
 * whose unit {@link Evaluations} finds; 36: set for one with a depth.
 *
 * <p>A dump repeats a few thousand clocks and evaluations, so short commands are remembered.
 */
final class CommandReader {
  static final int OTHER = 0;
  static final int EVAL = 1;
  static final int CLOCK = 2;
  static final int MOVE_TIME = 3;

  static final int MAX_REMEMBERED = 2 * Long.BYTES;

  private static final int KIND_SHIFT = 32;
  private static final long AS_WRITTEN = 1L << 34;
  private static final long WHOLE_NUMBER = 1L << 35;
  private static final long WITH_DEPTH = 1L << 36;
  private static final int SLOT_BITS = 13;

  /** For each slot: the command's first eight bytes, its others, and what it says. */
  private final long[] slots = new long[3 << SLOT_BITS];

  private final CommentCursor cursor = new CommentCursor();
  private final Utf8Buffer rewritten = new Utf8Buffer();

  static int kind(long command) {
    return (int) (command >>> KIND_SHIFT) & 3;
  }

  static int value(long command) {
    return (int) command;
  }

  static boolean isAsWritten(long command) {
    return (command & AS_WRITTEN) != 0;
  }

  static boolean isWholeNumber(long command) {
    return (command & WHOLE_NUMBER) != 0;
  }

  static boolean hasDepth(long command) {
    return (command & WITH_DEPTH) != 0;
  }

  /** Reads a command with its brackets and any blanks around; other text is {@link #OTHER}. */
  long read(byte[] text, int from, int to) {
    int length = to - from;
    if (length < Long.BYTES || length > MAX_REMEMBERED) {
      return parse(text, from, to);
    }
    long head = Words.at(text, from);
    long tail = Words.prefix(Words.at(text, from + Long.BYTES), length - Long.BYTES);
    int slot = 3 * Words.slot(Long.rotateRight(head, 40) + (tail << 8), SLOT_BITS);
    if (slots[slot] != head || slots[slot + 1] != tail) {
      slots[slot] = head;
      slots[slot + 1] = tail;
      slots[slot + 2] = parse(text, from, to);
    }
    return slots[slot + 2];
  }

  private long parse(byte[] text, int start, int end) {
    int from = CommentCursor.skipBlanks(text, start, end);
    int to = CommentCursor.trimBlanks(text, from, end);
    if (from == to || text[to - 1] != ']') {
      return OTHER;
    }
    cursor.open(text, from, to - 1);
    int kind =
        cursor.take("[%clk")
            ? CLOCK
            : cursor.take("[%eval") ? EVAL : cursor.take("[%emt") ? MOVE_TIME : OTHER;
    cursor.skipBlanks();
    long command = kind == OTHER ? OTHER : kind == EVAL ? eval() : pack(kind, cursor.millis());
    cursor.skipBlanks();
    if (kind(command) == OTHER || !cursor.isAtEnd()) {
      return OTHER;
    }
    rewritten.clear();
    int value = value(command);
    Commands.write(kind == EVAL ? value : NONE, kind == CLOCK ? value : NONE, rewritten);
    boolean isAsWritten = Arrays.equals(text, from, to, rewritten.array(), 0, rewritten.length());
    return command | (isAsWritten ? AS_WRITTEN : 0);
  }

  private static long pack(int kind, int value) {
    return value == NONE ? OTHER : Integer.toUnsignedLong(value) | (long) kind << KIND_SHIFT;
  }

  /** A number, or a mate as {@code #-3}, {@code -#3} or {@code -M3}; the depth may follow. */
  private long eval() {
    int sign = cursor.sign();
    boolean isMate = cursor.take('#') || cursor.take('M');
    boolean isWhole = !isMate && !cursor.hasNumberBefore('.');
    sign *= isMate ? cursor.sign() : 1;
    int amount =
        isMate
            ? Eval.mateIn(cursor.wholeNumber())
            : isWhole ? cursor.wholeNumber() : cursor.centipawns();
    cursor.skipBlanks();
    boolean hasDepth = cursor.take(',') || cursor.take('/');
    if (amount == NONE || (hasDepth && cursor.skipPast(']'))) {
      return OTHER;
    }
    return pack(EVAL, sign * amount) | (isWhole ? WHOLE_NUMBER : 0) | (hasDepth ? WITH_DEPTH : 0);
  }
}
