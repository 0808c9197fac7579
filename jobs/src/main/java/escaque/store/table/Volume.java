package escaque.store.table;

import com.fasterxml.jackson.core.JsonProcessingException;
import escaque.store.codec.ParquetInput;
import escaque.store.fs.Folder;
import escaque.text.UserError;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * One Parquet file of a database, and the sources that it holds whole.
 *
 * @param name its path within the database
 */
public record Volume(String name, List<Source> sources) {
  private static final String SOURCES = "escaque.sources";

  static Volume read(Folder folder, String name, String database) throws IOException {
    String sources = ParquetInput.labels(folder, name).get(SOURCES);
    if (sources == null) {
      throw new UserError(name + " in " + database + " was not written by Escaque");
    }
    try {
      return new Volume(name, List.of(Json.MAPPER.readValue(sources, Source[].class)));
    } catch (JsonProcessingException e) {
      throw damaged(name, e);
    }
  }

  public static UserError damaged(String name, Exception cause) {
    return new UserError(name + " of the database is damaged or unreadable", cause);
  }

  static Map<String, String> labels(List<Source> sources) throws IOException {
    return Map.of(SOURCES, Json.MAPPER.writeValueAsString(sources));
  }
}
