package escaque.analysis.annotation;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Whose opinions a game's evaluations are. */
public enum EvalSource {
  /** One engine judged the position after each move. */
  ANALYSIS,
  /** Two engines played, and each gave its own opinion with its move. */
  PLAYERS;

  private final String id = name().toLowerCase(Locale.ROOT);

  public static @Nullable EvalSource byId(String id) {
    return id.equals(ANALYSIS.id) ? ANALYSIS : id.equals(PLAYERS.id) ? PLAYERS : null;
  }

  public String id() {
    return id;
  }
}
