package escaque.report.event;

import escaque.report.counter.BoundedSet;
import escaque.report.counter.Counters;
import escaque.report.counter.Timeline;
import escaque.report.game.ReportedRow;
import escaque.rules.Color;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether all the counted games are of one event.
 *
 * @param players their names as stored
 */
public record SingleEvent(BoundedSet<String> events, BoundedSet<String> players)
    implements Counters {
  // The standings come to the driver, so they are bounded. The largest opens stay below this.
  private static final int MOST_PLAYERS = 20_000;
  private static final int MOST_GAMES = 100_000;

  /** What servers write for games that belong to no event. */
  private static final Pattern NO_EVENT =
      Pattern.compile(
          "|(rated|casual) \\S+( \\S+)? game|(live|online) chess.*|let.?s play!?|unknown",
          Pattern.CASE_INSENSITIVE);

  public SingleEvent() {
    this(new BoundedSet<>(1), new BoundedSet<>(MOST_PLAYERS));
  }

  public void add(ReportedRow game) {
    if (events.hasOverflowed() || players.hasOverflowed()) {
      return;
    }
    String event = game.event();
    // A workbook has a heading for each round, in the form of a game with no event and no result.
    if (!event.isEmpty() || game.readOutcome(Color.WHITE) != ReportedRow.UNFINISHED) {
      events.add(event);
      players.add(game.storedName(Color.WHITE));
      players.add(game.storedName(Color.BLACK));
    }
  }

  /** The event's name, or null. A name that recurs year after year is several events. */
  public @Nullable String name(long games, Timeline timeline) {
    Set<String> names = events.values();
    String name = names == null || names.isEmpty() ? "" : names.iterator().next();
    boolean isOne = games <= MOST_GAMES && !players.hasOverflowed() && timeline.isWithinAYear();
    return isOne && !NO_EVENT.matcher(name).matches() ? name : null;
  }
}
