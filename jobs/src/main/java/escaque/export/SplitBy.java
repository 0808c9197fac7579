package escaque.export;

import escaque.store.codec.Values;
import escaque.store.rows.Rows;
import escaque.store.schema.Column;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What gives a game its file, in an export of many files. */
public enum SplitBy {
  EVENT,
  PLAYER,
  YEAR,
  ECO;

  /**
   * What the current row belongs under: both its players, or one of the others. Empty is unknown.
   */
  Set<String> keys(Rows rows) {
    return switch (this) {
      case EVENT -> Set.of(known(rows.values(Column.EVENT).text()));
      case PLAYER ->
          Set.copyOf(
              List.of(
                  known(rows.values(Column.WHITE).text()),
                  known(rows.values(Column.BLACK).text())));
      case YEAR -> {
        Values year = rows.values(Column.YEAR);
        yield Set.of(year.isNull() ? "" : String.valueOf(year.integer()));
      }
      case ECO -> Set.of(known(rows.values(Column.ECO).text()));
    };
  }

  private static String known(@Nullable String value) {
    return (value == null || value.strip().equals("?")) ? "" : value.strip();
  }
}
