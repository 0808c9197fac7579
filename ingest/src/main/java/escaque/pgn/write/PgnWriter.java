package escaque.pgn.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.pgn.Game;
import escaque.pgn.score.Result;
import escaque.rules.Color;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.San;
import escaque.text.Ascii;
import escaque.text.Utf8Buffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Writes PGN in UTF-8, piece by piece in this order: tags, {@link #startMoves}, tokens, {@link
 * #result}. Lines wrap before 80 bytes between tokens; comments are never rewrapped, so they read
 * back the same.
 */
public final class PgnWriter {
  private static final int LINE_WIDTH = 79;
  private static final byte[][] NUMBERS =
      IntStream.range(0, 400).mapToObj(PgnWriter::number).toArray(byte[][]::new);

  private final Utf8Buffer out;
  private final Notation notation;
  private final GameRewriter rewriter = new GameRewriter(this);
  private int lineStart;
  private boolean hasTags;

  /** Twice the move number, plus one when Black is to move. */
  private int ply;

  private int[] pliesOutside = new int[16];
  private int depth;
  private boolean needsNumber;
  private boolean needsSpace;

  /** The line has a move for a variation to replace. */
  private boolean hasMove;

  public PgnWriter(Utf8Buffer out, Notation notation) {
    this.out = out;
    this.notation = notation;
  }

  /** Writes a sound game's moves and annotations. What did not replay becomes a comment. */
  public void movetext(Game game) {
    startMoves(game.start());
    movetext(game, 0, game.movetext().size());
  }

  /** Writes some of those tokens. The range may not cut a variation. */
  public void movetext(Game game, int from, int to) {
    rewriter.movetext(game, from, to);
  }

  /** Writes, just after {@link #startMoves}, movetext that this class once wrote in English. */
  public void movetext(byte[] english, int from, int to) {
    appendMoves(english, from, to);
    int lineEnd = out.length();
    while (lineEnd > lineStart && out.array()[lineEnd - 1] != '\n') {
      lineEnd--;
    }
    lineStart = lineEnd;
    needsSpace = to > from;
  }

  /** Writes a tag whose name and unescaped value are UTF-8. */
  public void tag(byte[] name, byte[] value, int from, int to) {
    hasTags = true;
    out.appendAscii('[').append(name, 0, name.length).appendAscii(' ').appendAscii('"');
    byte[] bytes = out.reserve(2 * (to - from));
    int at = out.length();
    for (int index = from; index < to; index++) {
      if (value[index] == '"' || value[index] == '\\') {
        bytes[at++] = '\\';
      }
      bytes[at++] = value[index];
    }
    out.setLength(at);
    out.appendAscii('"').appendAscii(']').appendAscii('\n');
  }

  public void tag(String name, String value) {
    byte[] bytes = value.getBytes(UTF_8);
    tag(name.getBytes(UTF_8), bytes, 0, bytes.length);
  }

  public void startMoves(Position start) {
    if (hasTags) {
      out.appendAscii('\n');
    }
    hasTags = false;
    lineStart = out.length();
    ply = 2 * start.moveNumber() + start.turn();
    depth = 0;
    needsNumber = true;
    needsSpace = false;
    hasMove = false;
  }

  public void move(int move) {
    int start = beginMove();
    if (notation == Notation.ENGLISH) {
      out.setLength(San.write(move, out.reserve(San.MAX_LENGTH), out.length()));
    } else {
      out.append(San.of(move, notation));
    }
    endToken(start);
  }

  /** Writes a move that is already spelled in English. */
  public void move(byte[] san, int from, int to) {
    int start = beginMove();
    appendMoves(san, from, to);
    endToken(start);
  }

  public void glyph(int nag) {
    int start = beginToken();
    out.appendAscii('$').appendNumber(nag);
    endToken(start);
  }

  public void comment(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    comment(bytes, 0, bytes.length);
  }

  /** Writes a comment whose text is UTF-8. */
  public void comment(byte[] text, int from, int to) {
    int first = from;
    int last = to;
    while (first < last && isBlank(text[first])) {
      first++;
    }
    while (last > first && isBlank(text[last - 1])) {
      last--;
    }
    int start = beginToken();
    out.appendAscii('{').appendAscii(' ');
    int body = out.length();
    out.append(text, first, last);
    byte[] bytes = out.array();
    for (int at = body; at < out.length(); at++) {
      // PGN has no way to hold a brace in a comment.
      bytes[at] = bytes[at] == '}' ? (byte) ']' : bytes[at] == '{' ? (byte) '[' : bytes[at];
    }
    out.appendAscii(' ').appendAscii('}');
    endToken(start);
    needsNumber = true;
  }

  /** Writes what {@link #comment} once wrote, braces and all, without looking into it again. */
  public void writtenComment(byte[] comment) {
    int start = beginToken();
    out.append(comment, 0, comment.length);
    endToken(start);
    needsNumber = true;
  }

  /** Whether the line that is being written has a move for a variation to replace. */
  boolean hasMove() {
    return hasMove;
  }

  public void openVariation() {
    if (depth == pliesOutside.length) {
      pliesOutside = Arrays.copyOf(pliesOutside, 2 * depth);
    }
    pliesOutside[depth++] = hasMove ? ply : -ply;
    ply -= hasMove ? 1 : 0;
    hasMove = false;
    bracket('(');
  }

  public void closeVariation() {
    hasMove = pliesOutside[--depth] > 0;
    ply = Math.abs(pliesOutside[depth]);
    bracket(')');
  }

  /** Ends the game with its marker and a blank line. */
  public void result(Result result) {
    int start = beginToken();
    out.append(result.marker());
    endToken(start);
    out.appendAscii('\n').appendAscii('\n');
  }

  private void appendMoves(byte[] english, int from, int to) {
    if (notation == Notation.ENGLISH) {
      out.append(english, from, to);
    } else {
      out.append(San.translate(new String(english, from, to - from, UTF_8), notation));
    }
  }

  private void bracket(char bracket) {
    int start = beginToken();
    out.appendAscii(bracket);
    endToken(start);
    needsNumber = true;
  }

  private int beginMove() {
    int start = beginToken();
    if ((ply & 1) == Color.WHITE || needsNumber) {
      byte[] number = ply < NUMBERS.length ? NUMBERS[ply] : number(ply);
      out.append(number, 0, number.length);
    }
    ply++;
    needsNumber = false;
    hasMove = true;
    return start;
  }

  private static byte[] number(int ply) {
    Utf8Buffer number = new Utf8Buffer().appendNumber(ply >> 1);
    return number.append((ply & 1) == Color.WHITE ? ". " : "... ").toByteArray();
  }

  private int beginToken() {
    if (needsSpace) {
      out.appendAscii(' ');
    }
    needsSpace = true;
    return out.length();
  }

  /**
   * A token that has overrun the line moves to the next: the space before it becomes a line end.
   */
  private void endToken(int start) {
    if (out.length() - lineStart > LINE_WIDTH && start > lineStart) {
      out.array()[start - 1] = '\n';
      lineStart = start;
    }
  }

  private static boolean isBlank(byte value) {
    return Ascii.isSpace(value) || Ascii.isLineEnd(value);
  }
}
