package escaque.input.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import escaque.pgn.score.Limits;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The clocks and the server's analysis of a game of Lichess's JSON, which become PGN's notes. */
final class LichessNotes {
  private static final long NO_SCORE = Long.MIN_VALUE;
  private static final byte[] EVAL = "[%eval ".getBytes(UTF_8);
  private static final byte[] CLOCK = "[%clk ".getBytes(UTF_8);

  /** What the analysis says of one half-move; the texts may be empty. */
  private static final class MoveAnalysis {
    long centipawns = NO_SCORE;
    long mate = NO_SCORE;
    int nag;
    String comment = "";
    String variation = "";
  }

  private final List<MoveAnalysis> analysis = new ArrayList<>();

  /** Hundredths of a second left after each half-move. */
  private int[] clocks = new int[256];

  private int clockCount;

  void clear() {
    analysis.clear();
    clockCount = 0;
  }

  /** Reads a field if it is one of the lists with an entry for each half-move. */
  boolean readList(String name, JsonParser json) throws IOException {
    boolean isClocks = name.equals("clocks");
    if (json.currentToken() != JsonToken.START_ARRAY || !(isClocks || name.equals("analysis"))) {
      return false;
    }
    for (JsonToken token = json.nextToken();
        token != JsonToken.END_ARRAY;
        token = json.nextToken()) {
      if (isClocks && clockCount < Limits.TOKENS) {
        clocks = clockCount == clocks.length ? Arrays.copyOf(clocks, 2 * clockCount) : clocks;
        clocks[clockCount++] = json.getValueAsInt(-1);
      } else if (!isClocks && analysis.size() < Limits.TOKENS) {
        MoveAnalysis move = new MoveAnalysis();
        read(json, move);
        analysis.add(move);
      }
      json.skipChildren();
    }
    return true;
  }

  /** Writes moves that have single spaces between them, each with its notes. */
  void write(String moves, RowWriter out) {
    byte[] bytes = out.bytesOf(moves);
    Utf8Buffer text = out.text();
    int from = 0;
    for (int ply = 0; from < bytes.length && ply < Math.max(clockCount, analysis.size()); ply++) {
      int to = from + 1;
      while (to < bytes.length && bytes[to] != ' ') {
        to++;
      }
      text.append(bytes, from, to);
      writeNotes(
          ply < analysis.size() ? analysis.get(ply) : null,
          ply < clockCount ? clocks[ply] : -1,
          out);
      from = to;
    }
    text.append(bytes, from, bytes.length);
  }

  private static void read(JsonParser json, MoveAnalysis move) throws IOException {
    if (json.currentToken() != JsonToken.START_OBJECT) {
      return;
    }
    for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
      boolean isNumber = json.nextToken().isNumeric();
      switch (name) {
        case "eval" -> move.centipawns = isNumber ? json.getValueAsInt() : NO_SCORE;
        case "mate" -> move.mate = isNumber ? json.getValueAsInt() : NO_SCORE;
        case "variation" -> move.variation = json.getValueAsString("");
        case "judgment" -> read(json, move);
        case "name" -> move.nag = nagOf(json.getValueAsString(""));
        case "comment" -> move.comment = json.getValueAsString("");
        default -> {}
      }
      json.skipChildren();
    }
  }

  private static int nagOf(String judgment) {
    return switch (judgment) {
      case "Inaccuracy" -> 6;
      case "Mistake" -> 2;
      case "Blunder" -> 4;
      default -> 0;
    };
  }

  private static void writeNotes(@Nullable MoveAnalysis move, int clock, RowWriter out) {
    Utf8Buffer text = out.text();
    if (move != null && move.nag != 0) {
      text.appendAscii(' ')
          .appendAscii('$')
          .appendNumber(move.nag)
          .appendAscii(' ')
          .appendAscii('{');
      out.cell(move.comment.replace('}', ')'));
      text.appendAscii('}');
    }
    boolean hasScore = move != null && (move.mate != NO_SCORE || move.centipawns != NO_SCORE);
    if (hasScore || clock >= 0) {
      text.appendAscii(' ').appendAscii('{');
      if (move != null && hasScore) {
        writeEval(move, text);
      }
      if (clock >= 0) {
        writeClock(clock, text);
      }
      text.appendAscii('}');
    }
    if (move != null && !move.variation.isEmpty()) {
      text.appendAscii(' ').appendAscii('(').appendAscii(' ');
      out.cell(move.variation);
      text.appendAscii(' ').appendAscii(')');
    }
  }

  private static void writeEval(MoveAnalysis move, Utf8Buffer text) {
    text.append(EVAL, 0, EVAL.length);
    if (move.mate != NO_SCORE) {
      text.append("#" + move.mate);
    } else {
      long size = Math.abs(move.centipawns);
      (move.centipawns < 0 ? text.appendAscii('-') : text).appendNumber((int) (size / 100));
      writeTwoDigits('.', (int) (size % 100), text);
    }
    text.appendAscii(']').appendAscii(' ');
  }

  private static void writeClock(int hundredths, Utf8Buffer text) {
    int seconds = hundredths / 100;
    text.append(CLOCK, 0, CLOCK.length).appendNumber(seconds / 3600);
    writeTwoDigits(':', seconds / 60 % 60, text);
    writeTwoDigits(':', seconds % 60, text);
    writeTwoDigits('.', hundredths % 100, text);
    text.appendAscii(']');
  }

  private static void writeTwoDigits(char before, int number, Utf8Buffer text) {
    byte[] into = text.reserve(3);
    int at = text.length();
    into[at] = (byte) before;
    into[at + 1] = (byte) ('0' + number / 10);
    into[at + 2] = (byte) ('0' + number % 10);
    text.setLength(at + 3);
  }
}
