package escaque.analysis;

import static escaque.analysis.annotation.Annotations.NONE;

import escaque.analysis.annotation.Annotations;
import escaque.analysis.annotation.EvalSource;
import escaque.analysis.annotation.Venue;
import escaque.pgn.Game;
import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds how fast games were played. The standard's TimeControl is in seconds, but people write
 * {@code 90+30} for minutes; the clocks decide, then the tag's form and the site.
 */
public final class Speeds {
  /** The clocks of these first half-moves still show about the initial time. */
  private static final int EARLY_PLIES = 4;

  private final TagCache<TimeControl> controls = new TagCache<>(TimeControl::parse);

  /** False if a game with these tags has none of some speeds, whatever its clocks show. */
  public boolean mayBeAnyOf(List<Speed> speeds, Tags tags) {
    TimeControl control = controls.read(tags, tags.indexOf(Tag.TIME_CONTROL));
    Speed inSeconds = of(tags, control);
    Speed inMinutes =
        control != null && control.mayBeMinutes() ? of(tags, control.inMinutes()) : null;
    return speeds.stream().anyMatch(speed -> speed == inSeconds || speed == inMinutes);
  }

  /** The game's time control in seconds; none if its tag is absent or not understood. */
  @Nullable TimeControl controlOf(Game game, Annotations notes) {
    TimeControl control = controls.read(game.tags(), game.tags().indexOf(Tag.TIME_CONTROL));
    boolean isMinutes =
        control != null && control.mayBeMinutes() && meansMinutes(control, game, notes);
    return control != null && isMinutes ? control.inMinutes() : control;
  }

  static @Nullable Speed of(Tags tags, @Nullable TimeControl control) {
    int index = tags.indexOf(Tag.TIME_CONTROL);
    if (index != Tags.ABSENT && tags.spells(index, "-")) {
      // This means "no clock", which only on Lichess is a way to play by correspondence.
      return Venue.isLichess(tags) ? Speed.CORRESPONDENCE : null;
    }
    return control == null ? null : control.speed();
  }

  private static boolean meansMinutes(TimeControl control, Game game, Annotations notes) {
    for (int index = 0; notes.hasClocks() && index < game.plies(); index++) {
      if (notes.clock(index) != NONE) {
        boolean showsMinutes = control.isNearerInMinutes(notes.clock(index) / 1000.0);
        if (showsMinutes || index < EARLY_PLIES) {
          return showsMinutes;
        }
        break;
      }
    }
    return control.looksLikeMinutes()
        && !(control.isOfferedOnline() && Venue.isServer(game.tags()))
        && !(notes.hasEvals() && notes.evalSource() == EvalSource.PLAYERS)
        && !Venue.hasOnlyEngines(game.tags());
  }
}
