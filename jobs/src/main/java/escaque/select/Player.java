package escaque.select;

import escaque.people.PlayerName;
import escaque.rules.Color;
import escaque.store.rows.Row;
import escaque.store.schema.Column;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** The player from whose side games are seen: any of some names, with any of some colours. */
public record Player(List<String> names, List<String> colors) implements RowTest {
  /** The side of a game in which the player is not. */
  static final int ABSENT = -1;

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

  @Override
  public BooleanSupplier on(Row row) {
    IntSupplier side = sideIn(row);
    return () -> side.getAsInt() != ABSENT;
  }

  Condition condition() {
    Phrase who = Phrase.of("player {0}", "jugador {0}", Choices.quoted(names));
    Phrase as =
        colors.contains("white")
            ? Phrase.of("{0} as White", "{0} con blancas", who)
            : Phrase.of("{0} as Black", "{0} con negras", who);
    return new Condition(colors.equals(BOTH) ? who : as, this);
  }

  /**
   * The {@link Color} that the player has in a game, White if both names fit, or {@link #ABSENT}.
   */
  IntSupplier sideIn(Row row) {
    List<Typed> typed = names.stream().map(Typed::new).toList();
    Function<String, Boolean> fits = stored -> typed.stream().anyMatch(name -> name.fits(stored));
    Supplier<Boolean> isWhite =
        colors.contains("white") ? row.meaning(Column.WHITE, fits) : () -> false;
    Supplier<Boolean> isBlack =
        colors.contains("black") ? row.meaning(Column.BLACK, fits) : () -> false;
    return () -> isWhite.get() ? Color.WHITE : isBlack.get() ? Color.BLACK : ABSENT;
  }

  /** A name as the user typed it. */
  private record Typed(String text, String plain, PlayerName name) {
    Typed(String text) {
      this(text.strip(), PlayerName.plain(text.strip()), PlayerName.of(text));
    }

    /** A name of one word may be an account, where chris and kris-1 are other people. */
    boolean fits(String stored) {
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
