package escaque.report.event;

import escaque.report.counter.Counter;
import escaque.report.counter.Timeline;
import escaque.report.game.ReportedRow;
import java.util.HashSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds out whether all the counted games are of one event. */
public final class SingleEvent implements Counter {
  private static final long serialVersionUID = 1L;

  /** No tournament has more games; the standings grow with them. */
  private static final int MOST_GAMES = 50_000;

  /** What servers write for games that belong to no event, and programs for lack of one. */
  private static final Pattern NO_EVENT =
      Pattern.compile(
          "[-?. ]*|(rated|casual) \\S+( \\S+)? game|(live|online) chess.*|let.?s play!?|unknown",
          Pattern.CASE_INSENSITIVE);

  /** Two are enough to say no. */
  private final HashSet<String> names = new HashSet<>();

  public void add(ReportedRow game) {
    if (names.size() < 2) {
      names.add(game.event());
    }
  }

  @Override
  public void merge(Counter other) {
    if (names.size() < 2) {
      names.addAll(((SingleEvent) other).names);
    }
  }

  /** The event's name, or null. A name that recurs year after year is several events. */
  public @Nullable String name(long games, Timeline timeline) {
    String name = names.size() == 1 ? names.iterator().next() : "";
    boolean isOne = games <= MOST_GAMES && timeline.isWithinAYear();
    return isOne && !NO_EVENT.matcher(name).matches() ? name : null;
  }
}
