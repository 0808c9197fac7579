package escaque.store.text;

import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.rules.Notation;
import escaque.store.rows.Rows;
import escaque.store.table.Source;
import escaque.text.Utf8Buffer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes a game of a row again, by way of its PGN. */
public final class StoredGame {
  private StoredGame() {}

  /** The game of the current row, which is this source's; null if its text holds no game. */
  public static @Nullable Game of(Rows rows, Source source) {
    Utf8Buffer pgn = new Utf8Buffer();
    Originals originals = new Originals(rows, Map.of(source.id(), source.options()));
    new PgnGames(rows, Notation.ENGLISH, originals, pgn).write();
    // Only a bad game is still in its source's encoding and notation.
    ReadOptions options = rows.isSound() ? ReadOptions.DEFAULT : source.options();
    GameReader reader = new GameReader(options);
    reader.open(pgn.toByteArray());
    return reader.next() ? reader.game() : null;
  }
}
