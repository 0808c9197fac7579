package escaque.report.game;

import java.io.Serializable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What every task knows about a report before it counts.
 *
 * @param isForPlayer whether results are from one player's side, and not from White's
 * @param hasMatches whether a search found the games
 * @param counted how many games count
 * @param withProblems how many games are not valid, copies included
 * @param trend the step by which trends go
 * @param event the name of the one event to which all the games belong, if there is one
 * @param namings the name of each source's table of openings, by the source's id
 */
public record ReportScope(
    boolean isForPlayer,
    boolean hasMatches,
    long counted,
    long withProblems,
    Period trend,
    @Nullable String event,
    Map<Integer, String> namings,
    KnownNames names)
    implements Serializable {
  /** The page holds every game of a report on up to this many. */
  public static final int ALL_GAMES = 5000;

  public boolean listsAllGames() {
    return counted <= ALL_GAMES;
  }
}
