package escaque.input.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import escaque.pgn.score.Limits;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a game of Lichess's JSON with the tags and notes that Lichess's own PGN would have. */
final class LichessGame {
  private static final long NO_SCORE = Long.MIN_VALUE;

  /** What the server's analysis says of one half-move; the texts may be empty. */
  private record Analysis(
      long centipawns, long mate, String judgment, String comment, String variation) {}

  private final List<Analysis> analysis = new ArrayList<>();
  private final StringBuilder movetext = new StringBuilder();
  private final Map<String, String> fields = new HashMap<>();

  /** Hundredths of a second left after each half-move. */
  private int[] clocks = new int[256];

  private int clockCount;

  static boolean isOne(List<String> names) {
    return names.contains("createdAt") && names.contains("perf");
  }

  /** The Termination tag for a game's status. */
  static String termination(String status) {
    return switch (status) {
      case "mate", "resign", "stalemate", "draw", "variantEnd" -> "Normal";
      case "outoftime", "timeout" -> "Time forfeit";
      case "aborted", "noStart" -> "Abandoned";
      case "cheat" -> "Rules infraction";
      case "created", "started" -> "Unterminated";
      case "insufficientMaterialClaim" -> "Insufficient material";
      default -> status;
    };
  }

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
    while (json.nextToken() != JsonToken.END_ARRAY) {
      if (isClocks && clockCount < Limits.TOKENS) {
        clocks = clockCount == clocks.length ? Arrays.copyOf(clocks, 2 * clockCount) : clocks;
        clocks[clockCount++] = json.getValueAsInt(-1);
      } else if (json.currentToken() == JsonToken.START_OBJECT && analysis.size() < Limits.TOKENS) {
        analysis.add(readAnalysis(json));
      }
      json.skipChildren();
    }
    return true;
  }

  void write(List<String> names, List<String> cells, RowWriter out) {
    fields.clear();
    for (int index = 0; index < names.size(); index++) {
      fields.put(names.get(index), cells.get(index));
    }
    if (MovesCell.isPgn(field("pgn"))) {
      out.pgn(field("pgn"));
    } else if (fields.containsKey("moves")) {
      writeTags(out);
      out.moves(annotated(field("moves")), result());
    } else {
      out.badRow(RowFault.NO_MOVES, String.join(" ", cells));
    }
  }

  private static Analysis readAnalysis(JsonParser json) throws IOException {
    long centipawns = NO_SCORE;
    long mate = NO_SCORE;
    String judgment = "";
    String comment = "";
    String variation = "";
    // The judgment is an inner object, whose fields are read as if they were the entry's.
    for (int depth = 1; depth > 0; ) {
      JsonToken token = json.nextToken();
      depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
      if (token.isScalarValue() && token != JsonToken.VALUE_NULL) {
        switch (String.valueOf(json.currentName())) {
          case "eval" -> centipawns = json.getValueAsInt();
          case "mate" -> mate = json.getValueAsInt();
          case "name" -> judgment = json.getText();
          case "comment" -> comment = json.getText();
          case "variation" -> variation = json.getText();
          default -> {}
        }
      }
    }
    return new Analysis(centipawns, mate, judgment, comment, variation);
  }

  private void writeTags(RowWriter out) {
    String kind = field("rated").equals("true") ? "Rated " : "Casual ";
    String event = field("tournament_name");
    out.tag("Event", event.isEmpty() ? kind + field("perf") + " game" : event);
    out.tag("Site", "https://lichess.org/" + field("id"));
    LocalDateTime start = start();
    String day = start == null ? "" : CellValues.date(start);
    out.tag("Date", start == null ? field("createdAt") : day);
    out.tag("White", player("players_white_user_name", "players_white_aiLevel"));
    out.tag("Black", player("players_black_user_name", "players_black_aiLevel"));
    out.tag("Result", result());
    out.tag("UTCDate", day);
    out.tag(
        "UTCTime",
        start == null ? "" : start.toLocalTime() + (start.getSecond() == 0 ? ":00" : ""));
    out.tag("WhiteElo", field("players_white_rating"));
    out.tag("BlackElo", field("players_black_rating"));
    out.tag("WhiteRatingDiff", signed(field("players_white_ratingDiff")));
    out.tag("BlackRatingDiff", signed(field("players_black_ratingDiff")));
    out.tag("WhiteTitle", field("players_white_user_title"));
    out.tag("BlackTitle", field("players_black_user_title"));
    out.tag("Variant", variant());
    String initial = field("clock_initial");
    out.tag("TimeControl", initial.isEmpty() ? "-" : initial + '+' + field("clock_increment"));
    out.tag("ECO", field("opening_eco"));
    out.tag("Opening", field("opening_name"));
    out.tag("Termination", termination(field("status")));
    out.tag("FEN", field("initialFen"));
  }

  private @Nullable LocalDateTime start() {
    try {
      long time = (long) Double.parseDouble(field("createdAt"));
      // Lichess counts milliseconds, and began long after this many; other tools count seconds.
      return LocalDateTime.ofEpochSecond(
          time < 100_000_000_000L ? time : time / 1000, 0, ZoneOffset.UTC);
    } catch (NumberFormatException | DateTimeException e) {
      return null;
    }
  }

  private String player(String name, String aiLevel) {
    if (fields.containsKey(aiLevel)) {
      return "lichess AI level " + field(aiLevel);
    }
    return fields.getOrDefault(name, "Anonymous");
  }

  private String result() {
    return switch (field("winner")) {
      case "white" -> "1-0";
      case "black" -> "0-1";
      default ->
          switch (field("status")) {
            case "created", "started", "aborted", "noStart", "unknownFinish", "" -> "*";
            default -> "1/2-1/2";
          };
    };
  }

  private String variant() {
    String key = field("variant");
    return switch (key) {
      case "fromPosition" -> "From Position";
      case "kingOfTheHill" -> "King of the Hill";
      case "threeCheck" -> "Three-check";
      case "racingKings" -> "Racing Kings";
      case "" -> key;
      default -> Character.toUpperCase(key.charAt(0)) + key.substring(1);
    };
  }

  private String annotated(String moves) {
    if (clockCount == 0 && analysis.isEmpty()) {
      return moves;
    }
    movetext.setLength(0);
    int ply = 0;
    for (int from = 0; from < moves.length(); ply++) {
      int space = moves.indexOf(' ', from + 1);
      int to = space < 0 ? moves.length() : space;
      movetext.append(moves, from, to);
      appendNotes(
          ply < analysis.size() ? analysis.get(ply) : null, ply < clockCount ? clocks[ply] : -1);
      from = to;
    }
    return movetext.toString();
  }

  private void appendNotes(@Nullable Analysis verdict, int clock) {
    if (verdict != null && !verdict.judgment().isEmpty()) {
      movetext.append(
          switch (verdict.judgment()) {
            case "Inaccuracy" -> "?!";
            case "Mistake" -> "?";
            case "Blunder" -> "??";
            default -> "";
          });
      movetext.append(" {").append(verdict.comment().replace('}', ')')).append('}');
    }
    if (verdict != null || clock >= 0) {
      movetext.append(" {");
      if (verdict != null) {
        appendEval(verdict);
      }
      if (clock >= 0) {
        appendClock(clock);
      }
      movetext.append('}');
    }
    if (verdict != null && !verdict.variation().isEmpty()) {
      movetext.append(" (").append(verdict.variation()).append(')');
    }
  }

  private void appendEval(Analysis verdict) {
    if (verdict.mate() != NO_SCORE) {
      movetext.append("[%eval #").append(verdict.mate()).append("] ");
    } else if (verdict.centipawns() != NO_SCORE) {
      long size = Math.abs(verdict.centipawns());
      movetext.append(verdict.centipawns() < 0 ? "[%eval -" : "[%eval ").append(size / 100);
      appendTwoDigits('.', (int) (size % 100));
      movetext.append("] ");
    }
  }

  private void appendClock(int hundredths) {
    int seconds = hundredths / 100;
    movetext.append("[%clk ").append(seconds / 3600);
    appendTwoDigits(':', seconds / 60 % 60);
    appendTwoDigits(':', seconds % 60);
    appendTwoDigits('.', hundredths % 100);
    movetext.append(']');
  }

  private void appendTwoDigits(char before, int number) {
    movetext.append(before).append((char) ('0' + number / 10)).append((char) ('0' + number % 10));
  }

  private static String signed(String number) {
    return number.isEmpty() || number.startsWith("-") ? number : '+' + number;
  }

  private String field(String name) {
    return fields.getOrDefault(name, "");
  }
}
