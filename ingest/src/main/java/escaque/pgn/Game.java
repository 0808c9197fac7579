package escaque.pgn;

import escaque.pgn.replay.ReplayedGame;
import escaque.pgn.score.Movetext;
import escaque.pgn.score.Result;
import escaque.pgn.score.ScannedGame;
import escaque.pgn.score.Tags;
import escaque.problem.Problem;
import escaque.problem.ScoreStyle;
import escaque.problem.Status;
import escaque.rules.Move;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.San;
import escaque.text.Ascii;
import escaque.text.Utf8Buffer;
import java.util.Arrays;
import java.util.List;

/**
 * One game as read and replayed. A reader reuses its game, so nothing here, positions included, may
 * be changed or kept past the next one.
 */
public final class Game {
  final ScannedGame scan;
  private final ReplayedGame replayed;

  Game(ScannedGame scan, ReplayedGame replayed) {
    this.scan = scan;
    this.replayed = replayed;
  }

  public Status status() {
    return replayed.status();
  }

  /** In the order of the text; none if the game is valid. The list may be kept. */
  public List<Problem> problems() {
    return replayed.problems();
  }

  /** The line on which the game starts, from 1, in the text that the reader was given. */
  public long line() {
    return scan.line;
  }

  /** The byte at which the game starts, from 0, in the text that the reader was given. */
  public long offset() {
    return scan.offset;
  }

  public Tags tags() {
    return scan.tags;
  }

  public Movetext movetext() {
    return scan.movetext;
  }

  /** The tag's result, or the marker's where that says more; if neither is there, the board's. */
  public Result result() {
    return replayed.result();
  }

  /** The language in which the piece letters were read. */
  public Notation notation() {
    return replayed.notation();
  }

  /** How to spell a move as this score does. It costs a pass over the tokens. */
  public ScoreStyle style() {
    return replayed.style();
  }

  /** False if there is no usable start position, and so no {@link #start} or {@link #end}. */
  public boolean hasBoard() {
    return replayed.hasBoard();
  }

  public Position start() {
    return replayed.start();
  }

  /** The position after {@link #plies} half-moves. */
  public Position end() {
    return replayed.end();
  }

  /** The main-line half-moves that replayed before any fault. */
  public int plies() {
    return replayed.plies();
  }

  /** A main-line {@link Move}, from 0, with its check and mate flags. */
  public int move(int index) {
    return replayed.move(index);
  }

  /** Whether the position after the half-moves that replayed is checkmate. */
  public boolean endsInMate() {
    return replayed.endsInMate();
  }

  /** The {@link Position#hash} after this many half-moves, from 0 to {@link #plies}. */
  public long hashAfter(int plies) {
    return replayed.hashAfter(plies);
  }

  /** A new position, as it stood after this many half-moves. */
  public Position positionAfter(int plies) {
    return replayed.positionAfter(plies);
  }

  /** The main line in English SAN with single spaces and no numbers. */
  public String san() {
    Utf8Buffer san = new Utf8Buffer();
    appendSan(san);
    return san.toString();
  }

  public void appendSan(Utf8Buffer out) {
    int plies = plies();
    byte[] bytes = out.reserve(plies * (San.MAX_LENGTH + 1));
    int at = out.length();
    for (int index = 0; index < plies; index++) {
      at = San.write(move(index), bytes, at);
      bytes[at++] = ' ';
    }
    out.setLength(plies == 0 ? at : at - 1);
  }

  /** A copy of the game as it stands in the file, with the blank lines after it. */
  public byte[] originalBytes() {
    return Arrays.copyOfRange(scan.text, scan.start, scan.end);
  }

  /** The length of {@link #originalBytes}. */
  public int length() {
    return scan.end - scan.start;
  }

  /** Bytes {@code from} to {@code to} of the original, decoded. */
  public String originalText(int from, int to) {
    return scan.decoder.decode(scan.text, scan.start + from, scan.start + to);
  }

  /** How many lines below the game's first a byte of the original is. A table's row is one line. */
  public int linesBefore(int offset) {
    int lines = 0;
    for (int at = scan.start; at < scan.start + offset && !scan.isRow; at++) {
      lines += Ascii.endsLine(scan.text, at) ? 1 : 0;
    }
    return lines;
  }

  /** Where in the original a token of the movetext starts. */
  public int offsetOf(int token) {
    return scan.movetext.start(token) - scan.start;
  }
}
