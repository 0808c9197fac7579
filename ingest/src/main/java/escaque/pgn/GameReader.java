package escaque.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.problem.TextFindings;
import escaque.rules.Symbols;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;

/**
 * Reads games one after another from a share of a file. It owns about a megabyte of buffers, so
 * keep one for each thread and open it again for each source.
 */
public final class GameReader {
  /** How much of a game past the size limit is kept as its text. */
  private static final int KEPT_OF_OVERSIZED_GAME = 4096;

  private final Game game;
  private final Cursor cursor;
  private final Window window;
  private final GameScanner scanner;
  private final Referee referee;
  private boolean started;
  private boolean inOversizedGame;
  private long firstOffset;
  private long firstBinaryLine;

  public GameReader(ReadOptions options) {
    Charset named = options.scannedEncoding();
    game = new Game(options);
    cursor = new Cursor(named == null || named.equals(UTF_8) ? Symbols.USUAL : Symbols.of(named));
    window = new Window(cursor);
    scanner = new GameScanner(cursor, game);
    referee = new Referee(game, cursor.symbols, options.notation());
  }

  /** The first game of a text, on a reader of its own. */
  public static Game readFirst(String pgn) {
    return new GameReader(ReadOptions.DEFAULT).readFirst(pgn.getBytes(UTF_8));
  }

  /**
   * The first game of a text.
   *
   * @throws IllegalArgumentException if it has none
   */
  public Game readFirst(byte[] pgn) {
    open(pgn);
    if (!next()) {
      throw new IllegalArgumentException("no game in the text");
    }
    return game;
  }

  public void open(byte[] pgn) {
    open(new BytesSource(pgn));
  }

  public void open(TextSource source) {
    window.open(source);
    started = !source.startsAtCut();
    inOversizedGame = false;
    firstOffset = 0;
    firstBinaryLine = 0;
  }

  /** The game that {@link #next} has just read. */
  public Game game() {
    return game;
  }

  /** Reads and replays the next game; false at the end of the share. */
  public boolean next() {
    try {
      if (!started && !skipToFirstBoundary()) {
        return false;
      }
      while (advanceToItem()) {
        if (scanItem()) {
          referee.judge();
          return true;
        }
      }
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The line ends passed; at the end of a share, what the next one adds to its line numbers. */
  public long linesRead() {
    return cursor.line;
  }

  /** The bytes passed; at the end of a share, what the next one adds to its offsets. */
  public long bytesRead() {
    return started ? window.offset() - firstOffset : 0;
  }

  /** The first line, from 1, with binary data that lies in no game; 0 if there is none. */
  public long firstBinaryLine() {
    return firstBinaryLine;
  }

  /** False if the share has no boundary of its own, so that an earlier one reads all its text. */
  private boolean skipToFirstBoundary() throws IOException {
    do {
      window.topUp();
      for (int bound = window.safeLimit(); cursor.at < bound; cursor.at++) {
        if (cursor.text[cursor.at] == '[' && Boundary.isAt(cursor.text, cursor.at, 0)) {
          started = true;
          firstOffset = window.offset();
          cursor.lineStart = cursor.at;
          return true;
        }
      }
    } while (!window.isExhausted()
        && window.offset() - Boundary.LOOKBEHIND <= window.source().shareLength());
    return false;
  }

  private boolean advanceToItem() throws IOException {
    while (inOversizedGame && !window.isExhausted()) {
      window.topUp();
      inOversizedGame = !scanner.skipToNextGame(window.safeLimit());
    }
    do {
      window.topUp();
      cursor.skipBlanks(window.safeLimit());
    } while (cursor.at >= window.safeLimit() && !window.isExhausted());
    return !window.isExhausted() && !isAtNextShare();
  }

  /** The next share starts at the first boundary that can be told from its own bytes. */
  private boolean isAtNextShare() {
    long shareLength = window.source().shareLength();
    return window.offset() > shareLength
        && Boundary.isAt(cursor.text, cursor.at, window.indexOf(shareLength));
  }

  /** Scans again with more text whenever an item may run on past the buffer. */
  private boolean scanItem() throws IOException {
    while (true) {
      Cursor.Mark start = cursor.mark();
      game.line = cursor.line + 1;
      game.offset = window.offset() - firstOffset;
      GameScanner.Item item = scanner.scan();
      int end = cursor.at;
      if (end - start.at() > Limits.BYTES) {
        return refuseOversizedGame(start);
      }
      if (cursor.takeFurthest() <= window.safeLimit() || !extendFrom(start)) {
        return accept(item);
      }
    }
  }

  private boolean extendFrom(Cursor.Mark start) throws IOException {
    Cursor.Mark end = cursor.mark();
    cursor.rewind(start);
    cursor.takeFurthest();
    if (window.extend()) {
      return true;
    }
    cursor.rewind(end);
    return false;
  }

  private boolean accept(GameScanner.Item item) {
    Scan scan = game.scan;
    if (item == GameScanner.Item.BINARY && firstBinaryLine == 0) {
      firstBinaryLine = game.line;
    }
    if (item != GameScanner.Item.GAME) {
      return false;
    }
    if (scan.marker == null
        && window.isExhausted()
        && window.source().isCutOff()
        && !scan.isBroken()) {
      scan.report(TextFindings.truncated(), scan.markerEnd - 1, scan.markerEnd);
    }
    return true;
  }

  private boolean refuseOversizedGame(Cursor.Mark start) {
    Scan scan = game.scan;
    scan.faults.clear();
    scan.report(TextFindings.tooManyBytes(Limits.MEBIBYTES), start.at(), start.at() + 1);
    scan.end = start.at() + KEPT_OF_OVERSIZED_GAME;
    game.tags.keepThoseBefore(scan.end);
    game.movetext.truncate(0);
    cursor.rewind(start);
    cursor.advanceTo(start.at() + Limits.BYTES);
    cursor.takeFurthest();
    inOversizedGame = true;
    return true;
  }
}
