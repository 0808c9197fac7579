package escaque.select;

import escaque.pgn.SanLine;
import escaque.spark.Engine;
import escaque.store.codec.Values;
import escaque.store.rows.Rows;
import escaque.store.rows.Starts;
import escaque.store.schema.Column;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;

/** Replays stored games to find those that reach something. */
final class Searches {
  private Searches() {}

  /** The sound games whose main line reaches each of the things sought. */
  static GameSet run(List<Search> searches, List<Portion> portions) {
    if (portions.isEmpty()) {
      return new GameSet();
    }
    return Engine.context()
        .parallelize(portions, Portion.tasksFor(portions))
        .mapPartitions(some -> List.of(find(searches, some)).iterator())
        .reduce(GameSet::addAll);
  }

  private static GameSet find(List<Search> searches, Iterator<Portion> portions)
      throws IOException {
    GameSet found = new GameSet();
    SanLine line = new SanLine();
    Utf8Buffer san = new Utf8Buffer();
    while (portions.hasNext()) {
      try (Rows rows = portions.next().slice().open()) {
        Starts starts = new Starts(rows);
        Values moves = rows.values(Column.MOVES);
        while (rows.next()) {
          boolean reachesAll = rows.isSound();
          moves.into(san);
          for (int index = 0; reachesAll && index < searches.size(); index++) {
            line.open(san.array(), 0, san.length());
            reachesAll = searches.get(index).isReached(starts.current(), line);
          }
          if (reachesAll) {
            found.add(rows.id());
          }
        }
      }
    }
    return found;
  }
}
