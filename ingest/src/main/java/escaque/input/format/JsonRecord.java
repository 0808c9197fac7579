package escaque.input.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import escaque.pgn.score.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * One JSON object as a row. Its plain fields are cells, those of an inner object are named {@code
 * outer_inner}, and a list of plain values is one cell with spaces between.
 */
final class JsonRecord {
  private static final int MAX_HEADERS = 64;
  private static final int MAX_NAME_LENGTH = 200;

  private final List<String> names = new ArrayList<>();
  private final List<String> cells = new ArrayList<>();
  private final LichessGame lichess = new LichessGame();
  private final LichessNotes notes = new LichessNotes();

  /** The header for each list of field names; optional fields make only a few such lists. */
  private final Map<List<String>, TableHeader> headers = new HashMap<>();

  void clear() {
    names.clear();
    cells.clear();
    notes.clear();
  }

  /** Reads the value, at which the parser stands, of one of the object's own fields. */
  void readField(String name, JsonParser json) throws IOException {
    if (!notes.readList(name, json)) {
      read(name, json);
    }
  }

  /** Writes the object's game, if it is one. */
  void write(RowWriter out) {
    if (LichessGame.isOne(names)) {
      lichess.write(names, cells, notes, out);
      return;
    }
    // Chess.com's PGN has all that its other fields say.
    if (names.contains("time_class") && names.contains("pgn")) {
      String pgn = cells.get(names.indexOf("pgn"));
      if (pgn.isBlank()) {
        out.badRow(RowFault.NO_MOVES, String.join(" ", cells));
      } else {
        out.pgn(pgn);
      }
      return;
    }
    TableHeader header = headers.get(names);
    if (header == null) {
      if (headers.size() == MAX_HEADERS) {
        headers.clear();
      }
      header = new TableHeader(List.copyOf(names), List.of(), name -> name);
      headers.put(header.cells(), header);
    }
    if (header.hasMoves()) {
      header.write(cells, out);
    } else if (header.hasPlayers()) {
      out.badRow(RowFault.NO_MOVES, String.join(" ", cells));
    }
  }

  private void read(String name, JsonParser json) throws IOException {
    if (names.size() == Limits.TAGS || name.length() > MAX_NAME_LENGTH) {
      json.skipChildren();
      return;
    }
    if (json.currentToken() == JsonToken.START_OBJECT) {
      for (String inner = json.nextFieldName(); inner != null; inner = json.nextFieldName()) {
        json.nextToken();
        read(name + '_' + inner, json);
      }
      return;
    }
    names.add(name);
    cells.add(json.currentToken() == JsonToken.START_ARRAY ? list(json) : text(json));
  }

  /** A data frame turns a column of whole numbers into {@code 1500.0} if one is missing. */
  private static String text(JsonParser json) throws IOException {
    String text = json.getValueAsString("");
    boolean isWhole = json.currentToken() == JsonToken.VALUE_NUMBER_FLOAT && text.endsWith(".0");
    return isWhole ? text.substring(0, text.length() - 2) : text;
  }

  private static String list(JsonParser json) throws IOException {
    StringJoiner values = new StringJoiner(" ");
    while (json.nextToken() != JsonToken.END_ARRAY) {
      if (values.length() <= Limits.BYTES) {
        values.add(json.getValueAsString(""));
      }
      json.skipChildren();
    }
    return values.toString();
  }
}
