package escaque.report;

import escaque.names.StoredNames;
import escaque.people.People;
import escaque.problem.Status;
import escaque.report.counter.BoundedSet;
import escaque.report.counter.Counters;
import escaque.report.counter.Sum;
import escaque.report.counter.Timeline;
import escaque.report.event.SingleEvent;
import escaque.report.game.Period;
import escaque.report.game.ReportedRow;
import escaque.report.mates.TrapGames;
import escaque.store.schema.Column;
import escaque.store.table.Database;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a first, light pass finds out about the chosen games, so that the next know what to keep.
 *
 * @param victims the stored names of those who were mated early
 */
record Census(
    Sum counted, Sum withProblems, Timeline timeline, SingleEvent event, BoundedSet<String> victims)
    implements Counters {
  /** Trends go by month if the games span at most this many. */
  private static final int FEW_MONTHS = 18;

  /**
   * Twice as long a span goes by month too if a month has this many games, and is not mere noise.
   */
  private static final int GAMES_A_MONTH = 50;

  /** With more names than this to look up, it is as quick to work out every person. */
  private static final int FEW_NAMES = 20_000;

  Census() {
    this(new Sum(), new Sum(), new Timeline(), new SingleEvent(), new BoundedSet<>(FEW_NAMES));
  }

  void add(ReportedRow row, boolean counts) {
    withProblems.add(row.status() == Status.VALID ? 0 : 1);
    if (counts) {
      counted.add(1);
      timeline.add(row.readDate());
      event.add(row);
      if (!victims.hasOverflowed() && TrapGames.endsInEarlyMate(row)) {
        victims.add(row.storedName(row.at(Column.PLIES).integer() % 2));
      }
    }
  }

  Period trend() {
    long months = Math.min(2 * FEW_MONTHS, counted.value() / GAMES_A_MONTH);
    return timeline.period((int) Math.max(FEW_MONTHS, months));
  }

  /** The people whom the traps and the standings must tell apart. */
  People people(Database database, boolean hasTraps, boolean hasStandings) {
    Set<String> mated = hasTraps ? victims.values() : Set.of();
    Set<String> entrants = hasStandings ? event.players().values() : Set.of();
    return mated == null || entrants == null
        ? StoredNames.people(database)
        : StoredNames.people(database, Stream.concat(mated.stream(), entrants.stream()).toList());
  }
}
