package escaque.store;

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
    String sources;
    try {
      sources = ParquetInput.labels(folder.open(name)).get(SOURCES);
    } catch (RuntimeException e) {
      // This is how Parquet reports a file that is cut off, or is no Parquet at all.
      throw new UserError(name + " in " + database + " is damaged", e);
    }
    if (sources == null) {
      throw new UserError(name + " in " + database + " was not written by Escaque");
    }
    return new Volume(name, List.of(Json.MAPPER.readValue(sources, Source[].class)));
  }

  static Map<String, String> labels(List<Source> sources) throws IOException {
    return Map.of(SOURCES, Json.MAPPER.writeValueAsString(sources));
  }
}
