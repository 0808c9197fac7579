package escaque.input.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;

/**
 * The games of a JSON text: objects or strings of PGN, on their own, in a list, or in the list
 * {@code games} of an outer object, as Chess.com has them. Each is a row.
 */
final class JsonDocument implements RowText.Source {
  /** Accepts the NaN, trailing commas and comments that Python and hand editing leave. */
  static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(
              JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_YAML_COMMENTS)
          .build();

  private static final Set<String> LISTS_OF_GAMES = Set.of("games", "partidas", "data");

  private final JsonParser json;
  private final JsonRecord record = new JsonRecord();

  JsonDocument(InputStream in) throws IOException {
    json = FACTORY.createParser(in);
  }

  /** Reads the next game's object into a record; false at the end of the text. */
  static boolean readNext(JsonParser json, JsonRecord record) throws IOException {
    for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
      if (token == JsonToken.FIELD_NAME) {
        // This is an outer object's, after its list of games.
        json.nextToken();
        json.skipChildren();
      } else if (token == JsonToken.VALUE_STRING) {
        record.clear();
        record.readField("pgn", json);
        return true;
      } else if (token == JsonToken.START_OBJECT && readObject(json, record)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean writeNext(RowWriter out) throws IOException {
    try {
      if (!readNext(json, record)) {
        return false;
      }
      record.write(out);
      out.endRow();
      return true;
    } catch (JsonProcessingException e) {
      out.badRow(
          RowFault.BAD_JSON_TO_END,
          "line " + json.currentLocation().getLineNr() + ": " + e.getOriginalMessage());
      out.endRow();
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    json.close();
  }

  /** False for an outer object, with the parser left at the start of its list of games. */
  private static boolean readObject(JsonParser json, JsonRecord record) throws IOException {
    record.clear();
    for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
      if (json.nextToken() == JsonToken.START_ARRAY && LISTS_OF_GAMES.contains(name)) {
        return false;
      }
      record.readField(name, json);
    }
    return true;
  }
}
