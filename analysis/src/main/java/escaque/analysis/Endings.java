package escaque.analysis;

import escaque.pgn.Game;
import escaque.pgn.score.Result;
import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import escaque.rules.Draws;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.rules.Squares;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds how games ended. The board is believed before a tag, and a tag only if the result fits. */
final class Endings {
  /** How arbiters write the result of a game for which one player or both did not come. */
  private static final Pattern FORFEIT =
      Pattern.compile("[+-] ?[:/] ?-|- ?[:/] ?\\+|\\+-|-\\+|[01]F.*|0-0");

  private final TagCache<Ending> forfeits =
      new TagCache<>(result -> FORFEIT.matcher(result.strip()).matches() ? Ending.FORFEIT : null);
  private final TagCache<Termination> terminations = new TagCache<>(Termination::parse);

  Ending of(Game game) {
    if (!game.status().isSound()) {
      return Ending.UNKNOWN;
    }
    Position end = game.end();
    Result result = game.result();
    if (game.endsInMate()) {
      return Ending.CHECKMATE;
    }
    if (end.isStalemate()) {
      return Ending.STALEMATE;
    }
    if (!result.isDecisive() && Draws.isInsufficientMaterial(end)) {
      return Ending.INSUFFICIENT_MATERIAL;
    }
    if (forfeits.read(game.tags(), game.tags().indexOf(Tag.RESULT)) != null) {
      return Ending.FORFEIT;
    }
    if (result == Result.UNKNOWN) {
      return Ending.UNFINISHED;
    }
    Termination stated = stated(game.tags());
    if (result.isDecisive()) {
      return stated == null ? Ending.UNKNOWN : stated.ofWin();
    }
    return ofDraw(game, stated);
  }

  /** A draw that could be claimed was claimed, unless a tag names another cause. */
  private static Ending ofDraw(Game game, @Nullable Termination stated) {
    if (stated == null || !stated.namesTheCause()) {
      if (mayBeThreefold(game)
          && Draws.occurrences(game.end(), game.plies(), game::hashAfter) >= 3) {
        return Ending.REPETITION;
      }
      if (Draws.isFiftyMoves(game.end())) {
        return Ending.FIFTY_MOVES;
      }
    }
    return stated == null ? Ending.UNKNOWN : stated.ofDraw();
  }

  /** Spares most draws a second replay: the same squares must have been occupied twice before. */
  private static boolean mayBeThreefold(Game game) {
    int reversible = Math.min(game.plies(), game.end().halfmoveClock());
    long changed = 0;
    int earlier = 0;
    for (int ago = 1; ago <= reversible; ago++) {
      int move = game.move(game.plies() - ago);
      changed ^= Squares.of(Move.from(move)) ^ Squares.of(Move.to(move));
      earlier += changed == 0 ? 1 : 0;
    }
    return earlier >= 2;
  }

  private @Nullable Termination stated(Tags tags) {
    if (tags.has(Tag.TERMINATION)) {
      int index = tags.indexOf(Tag.TERMINATION);
      int name = Math.max(leadingName(tags, index, Tag.WHITE), leadingName(tags, index, Tag.BLACK));
      return terminations.readAfter(tags, index, name);
    }
    for (int index = 0; index < tags.size(); index++) {
      if (tags.tag(index) == null && tags.name(index).equalsIgnoreCase("TerminationDetails")) {
        return terminations.read(tags, index);
      }
    }
    return null;
  }

  /**
   * The length of a player's name and a space, if a value starts with them. Chess.com starts with
   * the winner's name, which may be any word.
   */
  private static int leadingName(Tags tags, int index, Tag player) {
    int name = tags.indexOf(player);
    if (name == Tags.ABSENT) {
      return 0;
    }
    byte[] text = tags.bytes();
    int from = tags.valueStart(index);
    int to = from + tags.valueEnd(name) - tags.valueStart(name);
    boolean startsWithName =
        to < tags.valueEnd(index)
            && text[to] == ' '
            && Arrays.equals(text, from, to, text, tags.valueStart(name), tags.valueEnd(name));
    // The standard's own phrase is not about a player called Time.
    return startsWithName && !tags.spells(index, "Time forfeit") ? to + 1 - from : 0;
  }
}
