package escaque.select;

import escaque.pgn.score.Tags;
import escaque.store.rows.Row;
import escaque.store.rows.RowGroup;
import java.io.Serializable;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** What a filter asks of each game, and what lets it rule games out before they are read. */
public interface RowTest extends Serializable {
  /** The test of a row's current game. Each task asks for its own. */
  BooleanSupplier on(Row row);

  /** Whether few games of a usual collection pass. */
  default boolean isNarrow() {
    return false;
  }

  /** False only if no row of the group can pass. */
  default boolean mayPassIn(RowGroup group) {
    return true;
  }

  /** False only for the tags of a game that cannot pass, so that an import need not replay it. */
  default Predicate<Tags> onTags() {
    return tags -> true;
  }
}
