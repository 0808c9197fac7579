package escaque.export;

import escaque.names.Events;
import escaque.people.People;
import escaque.store.codec.Values;
import escaque.store.rows.Rows;
import escaque.store.schema.Column;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What gives a game its file, in an export of many files. */
public enum SplitBy {
  EVENT,
  PLAYER,
  YEAR,
  ECO;

  /** Gives what the current row belongs under: both its players, or one other. Empty is unknown. */
  Supplier<Set<String>> keys(Rows rows, People people, Events events) {
    return switch (this) {
      case EVENT -> {
        Supplier<String> event = events.reader(rows);
        yield () -> Set.of(event.get());
      }
      case PLAYER ->
          () ->
              Stream.of(Column.WHITE, Column.BLACK)
                  .map(side -> known(people.nameOf(Objects.toString(rows.values(side).text(), ""))))
                  .collect(Collectors.toSet());
      case YEAR -> {
        Values year = rows.values(Column.YEAR);
        yield () -> Set.of(year.isNull() ? "" : String.valueOf(year.integer()));
      }
      case ECO -> () -> Set.of(known(rows.values(Column.ECO).text()));
    };
  }

  private static String known(@Nullable String value) {
    return (value == null || value.strip().equals("?")) ? "" : value.strip();
  }
}
