package escaque.select;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.when;

import escaque.people.PlayerName;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.sql.Column;

/** The player from whose side games are seen: any of some names, with any of some colours. */
public record Player(List<String> names, List<String> colors) {
  private static final List<String> BOTH = List.of("white", "black");

  public static Player named(List<String> names) {
    if (names.stream().anyMatch(String::isBlank)) {
      throw new UserError("--player needs a name");
    }
    return new Player(List.copyOf(names), BOTH);
  }

  public Player playing(String color) {
    return new Player(names, List.of(Choices.one("--color", color, BOTH, Function.identity())));
  }

  Condition condition() {
    Phrase who = Phrase.of("player {0}", "jugador {0}", Choices.quoted(names));
    Phrase as =
        colors.contains("white")
            ? Phrase.of("{0} as White", "{0} con blancas", who)
            : Phrase.of("{0} as Black", "{0} con negras", who);
    return new Condition(
        colors.equals(BOTH) ? who : as, () -> col(Selection.PLAYER_SIDE).isNotNull());
  }

  /** The colour that the player has in a game, White if both names fit, or null. */
  Column side() {
    Column side = lit(null).cast("string");
    for (int index = colors.size() - 1; index >= 0; index--) {
      Column stored = col(colors.get(index));
      Column fits = Condition.any(names, name -> new Typed(name).on(stored));
      side = when(fits, colors.get(index)).otherwise(side);
    }
    return side;
  }

  /** A name as the user typed it. */
  private record Typed(String text, String plain, PlayerName name) implements TextMatcher {
    Typed(String text) {
      this(text.strip(), PlayerName.plain(text.strip()), PlayerName.of(text));
    }

    /** A name of one word may be an account, where chris and kris-1 are other people. */
    @Override
    public boolean passes(String stored) {
      if (stored.equalsIgnoreCase(text)) {
        return true;
      } else if (stored.chars().noneMatch(c -> c == ' ' || c == ',' || c == '.')) {
        return stored.chars().anyMatch(c -> c > 'z' || c == '\'')
            ? PlayerName.plain(stored).equals(plain)
            : stored.equalsIgnoreCase(plain);
      }
      // A lone letter, which is all that respelling leaves of some words, would fit any initial.
      boolean hasWord = name.words().stream().anyMatch(word -> word.length() > 1);
      return hasWord && name.isShortFor(PlayerName.of(stored));
    }
  }
}
