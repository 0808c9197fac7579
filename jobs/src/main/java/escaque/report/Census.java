package escaque.report;

import escaque.names.StoredNames;
import escaque.people.People;
import escaque.problem.Status;
import escaque.report.counter.BoundedSet;
import escaque.report.counter.Counters;
import escaque.report.counter.Sum;
import escaque.report.counter.Timeline;
import escaque.report.event.SingleEvent;
import escaque.report.game.KnownNames;
import escaque.report.game.Period;
import escaque.report.game.ReportedRow;
import escaque.report.mates.TrapGames;
import escaque.select.SelectedRows;
import escaque.store.rows.Slice;
import escaque.store.schema.Column;
import escaque.store.table.Database;
import java.io.IOException;
import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;

/**
 * What a first, light pass finds out about the chosen games, so that the next know what to keep.
 *
 * @param ids of all the chosen rows, bad games and copies included
 * @param matched the games that a search found
 */
record Census(
    BoundedSet<Long> ids,
    Sum counted,
    Sum withProblems,
    Sum matched,
    Timeline timeline,
    SingleEvent event,
    BoundedSet<EarlyMate> earlyMates)
    implements Counters {
  /** Trends go by month if the games span at most this many. */
  private static final int FEW_MONTHS = 18;

  /**
   * Twice as long a span goes by month too if a month has this many games, and is not mere noise.
   */
  private static final int GAMES_A_MONTH = 50;

  /** Up to this many ids, or early mates, come to the driver to save the later passes work. */
  private static final int FEW_GAMES = 50_000;

  /** The fingerprint of some moves, and the stored name of a player whom they mated. */
  record EarlyMate(long moves, String victim) implements Serializable {}

  static Census of(ChosenGames games, List<Slice> task, KnownNames names, LongConsumer progress)
      throws IOException {
    Census census =
        new Census(
            new BoundedSet<>(FEW_GAMES),
            new Sum(),
            new Sum(),
            new Sum(),
            new Timeline(),
            new SingleEvent(),
            new BoundedSet<>(FEW_GAMES));
    for (Slice slice : task) {
      games.read(
          List.of(slice),
          selected -> {
            ReportedRow row = new ReportedRow(selected.rows(), names);
            return () -> census.add(row, selected);
          });
      progress.accept(slice.rows());
    }
    return census;
  }

  private void add(ReportedRow row, SelectedRows selected) {
    if (!ids.hasOverflowed()) {
      ids.add(row.id());
    }
    withProblems.add(row.status() == Status.VALID ? 0 : 1);
    if (selected.counts()) {
      counted.add(1);
      matched.add(selected.match() == null ? 0 : 1);
      timeline.add(row.readDate());
      event.add(row);
      if (!earlyMates.hasOverflowed() && TrapGames.endsInEarlyMate(row)) {
        String victim = row.storedName(row.at(Column.PLIES).integer() % 2);
        earlyMates.add(new EarlyMate(row.at(Column.FINGERPRINT).longInteger(), victim));
      }
    }
  }

  Period trend() {
    long months = Math.min(2 * FEW_MONTHS, counted.value() / GAMES_A_MONTH);
    return timeline.period((int) Math.max(FEW_MONTHS, months));
  }

  /** The people whom the traps and the standings must tell apart; most reports have none. */
  People people(Database database, boolean hasTraps, boolean hasStandings) {
    Set<EarlyMate> mates = hasTraps ? earlyMates.values() : Set.of();
    Set<String> entrants = hasStandings ? event.players().values() : Set.of();
    if (mates == null || entrants == null) {
      return StoredNames.people(database);
    }
    Set<String> names = new HashSet<>(entrants);
    mates.stream().collect(Collectors.groupingBy(EarlyMate::moves)).values().stream()
        .filter(alike -> alike.size() > 1)
        .forEach(alike -> alike.forEach(mate -> names.add(mate.victim)));
    return StoredNames.people(database, names);
  }
}
