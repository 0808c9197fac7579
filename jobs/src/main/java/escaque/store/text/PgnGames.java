package escaque.store.text;

import escaque.analysis.annotation.Annotations;
import escaque.analysis.annotation.Commands;
import escaque.pgn.score.Result;
import escaque.pgn.write.PgnWriter;
import escaque.rules.Notation;
import escaque.store.codec.Values;
import escaque.store.rows.Rows;
import escaque.store.rows.StartPositions;
import escaque.store.schema.Column;
import escaque.text.Utf8Buffer;
import escaque.text.Words;
import java.util.stream.IntStream;

/** Writes stored rows as PGN. */
public final class PgnGames {
  private static final Result[] RESULTS = Result.values();

  /** The comment of each second up to an hour: most of an online game's text is these. */
  private static final byte[][] CLOCKS =
      IntStream.rangeClosed(0, 3600).mapToObj(PgnGames::clockComment).toArray(byte[][]::new);

  private final Rows rows;
  private final Notation notation;
  private final Originals originals;
  private final Utf8Buffer out;
  private final PgnWriter pgn;
  private final StoredTags tags;
  private final StartPositions starts;
  private final Values notations;
  private final Values movetext;
  private final Values moves;
  private final Values clocks;
  private final Values evals;
  private final Values glyphPlies;
  private final Values glyphs;
  private final Values results;
  private final Utf8Buffer text = new Utf8Buffer();
  private final Utf8Buffer comment = new Utf8Buffer();

  public PgnGames(Rows rows, Notation notation, Originals originals, Utf8Buffer out) {
    this.rows = rows;
    this.notation = notation;
    this.originals = originals;
    this.out = out;
    pgn = new PgnWriter(out, notation);
    tags = new StoredTags(rows);
    starts = new StartPositions(rows);
    notations = rows.values(Column.NOTATION);
    movetext = rows.values(Column.MOVETEXT);
    moves = rows.values(Column.MOVES);
    clocks = rows.values(Column.CLOCKS);
    evals = rows.values(Column.EVALS);
    glyphPlies = rows.values(Column.GLYPHS, 0);
    glyphs = rows.values(Column.GLYPHS, 1);
    results = rows.values(Column.RESULT);
  }

  /** Appends the game of the current row. */
  public void write() {
    if (rows.isValid()) {
      writeStandard();
    } else if (!rows.isSound()) {
      byte[] original = originals.bytes();
      out.append(original, 0, original.length);
      endWithBlankLine();
    } else {
      writeSuspect();
    }
  }

  /** Respelling a suspect game would erase what is wrong with it, so PGN is left as it is. */
  private void writeSuspect() {
    String original = originals.text();
    if (original.startsWith("[")
        && notation == Notation.ENGLISH
        && notation.code().equals(notations.text())) {
      out.append(original);
      endWithBlankLine();
    } else {
      writeStandard();
    }
  }

  private void writeStandard() {
    tags.write(pgn);
    pgn.startMoves(starts.current());
    if (movetext.isNull()) {
      writeMainLine();
    } else {
      movetext.into(text);
      pgn.movetext(text.array(), 0, text.length());
    }
    pgn.result(result());
  }

  private void writeMainLine() {
    int length = moves.into(text).length();
    byte[] san = text.appendAscii(' ').reserve(Long.BYTES);
    boolean hasClock = clocks.firstEntry();
    boolean hasEval = evals.firstEntry();
    boolean hasGlyph = glyphPlies.firstEntry();
    int start = 0;
    for (int ply = 1; start < length; ply++) {
      int end = Words.findBlank(san, start);
      pgn.move(san, start, end);
      start = end + 1;
      while (hasGlyph && glyphPlies.integer() == ply) {
        pgn.glyph(glyphs.integer());
        hasGlyph = glyphPlies.nextEntry();
      }
      if (hasClock || hasEval) {
        writeCommands(
            hasEval ? evals.integerOr(Annotations.NONE) : Annotations.NONE,
            hasClock && !clocks.isNull() ? millis(clocks.decimal()) : Annotations.NONE);
        hasClock = hasClock && clocks.nextEntry();
        hasEval = hasEval && evals.nextEntry();
      }
    }
  }

  private void writeCommands(int eval, int clock) {
    int second = clock / 1000;
    if (eval == Annotations.NONE && clock % 1000 == 0 && second >= 0 && second < CLOCKS.length) {
      pgn.writtenComment(CLOCKS[second]);
    } else if (eval != Annotations.NONE || clock != Annotations.NONE) {
      writeCommands(eval, clock, comment, pgn);
    }
  }

  private static void writeCommands(int eval, int clock, Utf8Buffer scratch, PgnWriter pgn) {
    scratch.clear();
    Commands.write(eval, clock, scratch);
    pgn.comment(scratch.array(), 0, scratch.length());
  }

  private static byte[] clockComment(int second) {
    Utf8Buffer written = new Utf8Buffer();
    PgnWriter pgn = new PgnWriter(written, Notation.ENGLISH);
    writeCommands(Annotations.NONE, 1000 * second, new Utf8Buffer(), pgn);
    return written.toByteArray();
  }

  private Result result() {
    String marker = results.text();
    for (Result result : RESULTS) {
      if (result.marker().equals(marker)) {
        return result;
      }
    }
    return Result.UNKNOWN;
  }

  /** The last game of a file may lack the blank line that parts it from the next. */
  private void endWithBlankLine() {
    int lineEnds = 0;
    for (int at = out.length() - 1; at >= 0 && "\r\n".indexOf(out.array()[at]) >= 0; at--) {
      lineEnds += out.array()[at] == '\n' ? 1 : 0;
    }
    for (; lineEnds < 2; lineEnds++) {
      out.appendAscii('\n');
    }
  }

  private static int millis(double seconds) {
    return (int) Math.round(1000 * seconds);
  }
}
