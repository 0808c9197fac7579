package escaque.pgn.scan;

import escaque.pgn.prose.TagLabels;
import escaque.pgn.score.Limits;
import escaque.pgn.score.ScannedGame;
import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import escaque.problem.Finding;
import escaque.problem.TextFindings;
import escaque.rules.Symbols;
import escaque.text.Ascii;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Finds and scans the games of a split of a file, one after another. */
public final class SplitScanner {
  /** How much of a game past the size limit is kept as its text. */
  private static final int KEPT_OF_OVERSIZED_GAME = 4096;

  private final ScannedGame scan;
  private final Cursor cursor;
  private final ReadBuffer buffer;
  private final GameScanner scanner;
  private final SideTable sideTable;

  /** Reads the text of a side table; few files have one. */
  private @Nullable SplitScanner sideScanner;

  private boolean inSideTable;
  private boolean started;
  private boolean inOversizedGame;
  private long firstOffset;
  private long firstBinaryLine;

  public SplitScanner(Symbols symbols, ScannedGame scan) {
    this(new Cursor(symbols), scan, true);
  }

  private SplitScanner(Cursor cursor, ScannedGame scan, boolean seeksSideTables) {
    this.scan = scan;
    this.cursor = cursor;
    buffer = new ReadBuffer(cursor);
    sideTable = new SideTable(cursor);
    scanner = new GameScanner(cursor, seeksSideTables ? sideTable : null, scan);
  }

  public void open(byte[] pgn) {
    open(new BytesSource(pgn));
  }

  public void open(TextSource source) {
    buffer.open(source);
    sideTable.clear();
    inSideTable = false;
    started = !source.startsAtCut();
    inOversizedGame = false;
    firstOffset = 0;
    firstBinaryLine = 0;
  }

  /** Scans the next game; false at the end of the split. */
  public boolean next() {
    if (!sideTable.isEmpty() && nextInSideTable()) {
      return true;
    }
    try {
      if (!started && !skipToFirstBoundary()) {
        return false;
      }
      while (advanceToItem()) {
        if (scanItem()) {
          scan.decoder.startGame(scan.text, scan.start, scan.end);
          if (!scan.tags.hasNamesDateAndResult()) {
            translateTags();
          }
          return true;
        }
      }
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Turns the game just scanned, and all the text that is buffered, into one game with a fault. */
  public void refuseWholeText(Finding finding) {
    int end = cursor.limit;
    while (end > 0 && cursor.text[end - 1] >= 0 && cursor.text[end - 1] <= ' ') {
      end--;
    }
    int lastLine = end;
    while (lastLine > 0 && !Ascii.isLineEnd(cursor.text[lastLine - 1])) {
      lastLine--;
    }
    cursor.advanceTo(cursor.limit);
    sideTable.clear();
    scan.start = 0;
    scan.indent = 0;
    scan.end = cursor.limit;
    scan.movetext.clear(cursor.text);
    scan.nestedComments.clear();
    scan.faults.clear();
    scan.report(finding, lastLine, end);
    scan.decoder.startGame(scan.text, scan.start, scan.end);
  }

  /** The line ends passed; at the end of a split, what the next one adds to its line numbers. */
  public long linesRead() {
    return cursor.line;
  }

  /** The bytes passed; at the end of a split, what the next one adds to its offsets. */
  public long bytesRead() {
    return started ? buffer.offset() - firstOffset : 0;
  }

  /** The first line, from 1, with binary data that lies in no game; 0 if there is none. */
  public long firstBinaryLine() {
    return firstBinaryLine;
  }

  /** False if the split has no boundary of its own, so that an earlier one reads all its text. */
  private boolean skipToFirstBoundary() throws IOException {
    do {
      buffer.topUp();
      for (int bound = buffer.safeLimit(); cursor.at < bound; cursor.at++) {
        if (cursor.text[cursor.at] == '[' && Boundary.isAt(cursor.text, cursor.at, 0)) {
          started = true;
          firstOffset = buffer.offset();
          cursor.lineStart = cursor.at;
          return true;
        }
      }
    } while (!buffer.isExhausted()
        && buffer.offset() - Boundary.LOOKBEHIND <= buffer.source().splitLength());
    return false;
  }

  /** Lets a tag such as {@code [Blancas "..."]} stand for the standard one that the game lacks. */
  private void translateTags() {
    Tags tags = scan.tags;
    for (int index = 0; index < tags.size(); index++) {
      Tag meant = tags.tag(index) == null ? TagLabels.tag(tags.name(index)) : null;
      if (meant != null && !tags.has(meant)) {
        scan.hasForeignWords |= TagLabels.isForeign(tags.name(index));
        tags.rename(index, meant);
      }
    }
  }

  private boolean nextInSideTable() {
    if (sideScanner == null) {
      sideScanner = new SplitScanner(new Cursor(cursor.symbols), scan, false);
    }
    if (!inSideTable) {
      sideScanner.open(sideTable.text());
    }
    inSideTable = sideScanner.next();
    if (inSideTable) {
      scan.line += sideTable.firstLine();
      scan.offset += buffer.offset() - cursor.at + sideTable.start() - firstOffset;
    } else {
      sideTable.clear();
    }
    return inSideTable;
  }

  private boolean advanceToItem() throws IOException {
    while (inOversizedGame && !buffer.isExhausted()) {
      buffer.topUp();
      inOversizedGame = !scanner.skipToNextGame(buffer.safeLimit());
    }
    do {
      buffer.topUp();
      cursor.skipBlanks(buffer.safeLimit());
    } while (cursor.at >= buffer.safeLimit() && !buffer.isExhausted());
    return !buffer.isExhausted() && !isAtNextSplit();
  }

  /** The next split starts at the first boundary that can be told from its own bytes. */
  private boolean isAtNextSplit() {
    long splitLength = buffer.source().splitLength();
    return buffer.offset() > splitLength
        && Boundary.isAt(cursor.text, cursor.at, buffer.indexOf(splitLength));
  }

  /** Scans again with more text whenever an item may run on past the buffer. */
  private boolean scanItem() throws IOException {
    while (true) {
      Cursor.Mark start = cursor.mark();
      sideTable.clear();
      scan.line = cursor.line + 1;
      scan.offset = buffer.offset() - firstOffset;
      GameScanner.Item item = scanner.scan();
      int end = cursor.at;
      if (end - start.at() > Limits.BYTES) {
        return refuseOversizedGame(start);
      }
      if (cursor.takeFurthest() <= buffer.safeLimit() || !extendFrom(start)) {
        return accept(item);
      }
    }
  }

  private boolean extendFrom(Cursor.Mark start) throws IOException {
    Cursor.Mark end = cursor.mark();
    cursor.rewind(start);
    cursor.takeFurthest();
    if (buffer.extend()) {
      return true;
    }
    cursor.rewind(end);
    return false;
  }

  private boolean accept(GameScanner.Item item) {
    if (item == GameScanner.Item.BINARY && firstBinaryLine == 0) {
      firstBinaryLine = scan.line;
    }
    if (item != GameScanner.Item.GAME) {
      return false;
    }
    if (scan.marker == null
        && buffer.isExhausted()
        && buffer.source().isCutOff()
        && !scan.isBroken()) {
      scan.report(TextFindings.truncated(), scan.markerEnd - 1, scan.markerEnd);
    }
    return true;
  }

  private boolean refuseOversizedGame(Cursor.Mark start) {
    sideTable.clear();
    scan.faults.clear();
    scan.report(TextFindings.tooManyBytes(Limits.MEBIBYTES), start.at(), start.at() + 1);
    scan.end = start.at() + KEPT_OF_OVERSIZED_GAME;
    scan.tags.keepThoseBefore(scan.end);
    scan.movetext.truncate(0);
    cursor.rewind(start);
    cursor.advanceTo(start.at() + Limits.BYTES);
    cursor.takeFurthest();
    inOversizedGame = true;
    return true;
  }
}
