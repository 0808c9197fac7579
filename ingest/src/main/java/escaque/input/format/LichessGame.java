package escaque.input.format;

import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a game of Lichess's JSON with the tags and notes that Lichess's own PGN would have. */
final class LichessGame {
  private final Map<String, String> fields = new HashMap<>();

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

  void write(List<String> names, List<String> cells, LichessNotes notes, RowWriter out) {
    fields.clear();
    for (int index = 0; index < names.size(); index++) {
      fields.put(names.get(index), cells.get(index));
    }
    if (MovesCell.isPgn(field("pgn"))) {
      out.pgn(field("pgn"));
    } else if (fields.containsKey("moves")) {
      writeTags(out);
      out.text().appendAscii('\n');
      notes.write(field("moves"), out);
      out.endGame(result());
    } else {
      out.badRow(RowFault.NO_MOVES, String.join(" ", cells));
    }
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

  private static String signed(String number) {
    return number.isEmpty() || number.startsWith("-") ? number : '+' + number;
  }

  private String field(String name) {
    return fields.getOrDefault(name, "");
  }
}
