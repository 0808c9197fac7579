package escaque.store.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.store.codec.Values;
import escaque.store.rows.Rows;
import escaque.store.schema.Column;
import escaque.text.Utf8Buffer;
import java.util.HashMap;
import java.util.Map;

/** The text that is kept of each game that is not valid, in its source's own encoding. */
public final class Originals {
  private final Values sourceIds;
  private final Values texts;
  private final Map<Integer, ReadOptions> options;
  private final Map<ReadOptions, GameReader> readers = new HashMap<>();
  private final Utf8Buffer bytes = new Utf8Buffer();

  /** The options are those of the sources that were imported with any. */
  public Originals(Rows rows, Map<Integer, ReadOptions> options) {
    this.sourceIds = rows.values(Column.SOURCE_ID);
    this.texts = rows.values(Column.ORIGINAL);
    this.options = options;
  }

  /** The bytes of the current row's game. */
  byte[] bytes() {
    return texts.into(bytes).toByteArray();
  }

  /** The same, decoded as the import decoded them. */
  public String text() {
    ReadOptions given = options.getOrDefault(sourceIds.integer(), ReadOptions.DEFAULT);
    GameReader reader = readers.computeIfAbsent(given, GameReader::new);
    byte[] original = bytes();
    reader.open(original);
    StringBuilder text = new StringBuilder();
    while (reader.next()) {
      Game game = reader.game();
      text.append(game.originalText(0, game.length()));
    }
    return text.isEmpty() ? new String(original, UTF_8) : text.toString();
  }
}
