package escaque.select;

import escaque.names.StoredNames;
import escaque.people.PlayerChoice;
import escaque.rules.Color;
import escaque.store.rows.Row;
import escaque.store.schema.Column;
import escaque.store.table.Database;
import escaque.text.Phrase;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The side from which games are seen: some names, against some names, with some colours. */
public final class Player implements TagTest {
  /** The side of a game in which the player is not. */
  static final int ABSENT = -1;

  private static final long serialVersionUID = 1L;
  private static final int EITHER = -1;

  private final PlayerNames own;
  private final PlayerNames opponents;
  private final int color;

  private Player(PlayerNames own, PlayerNames opponents, int color) {
    this.own = own;
    this.opponents = opponents;
    this.color = color;
  }

  /** An empty list stands for anyone. */
  public static Player named(List<String> names, List<String> opponents) {
    return new Player(
        PlayerNames.of("--player", names), PlayerNames.of("--opponent", opponents), EITHER);
  }

  public Player playing(String color) {
    List<Phrase> sides = List.of(new Phrase("white", "blancas"), new Phrase("black", "negras"));
    String id =
        Choices.one("--color", color, sides, Phrase::english, Function.identity()).english();
    return new Player(own, opponents, id.equals("white") ? Color.WHITE : Color.BLACK);
  }

  @Override
  public BooleanSupplier on(Row row) {
    IntSupplier side = sideIn(row);
    return () -> side.getAsInt() != ABSENT;
  }

  /** The people whom the names mean in a database. It stops if that is not clear. */
  Player in(Database database, Consumer<Phrase> notes) {
    List<PlayerChoice> choices =
        StoredNames.choices(
            database, Stream.concat(own.parsed().stream(), opponents.parsed().stream()).toList());
    int count = own.typed().size();
    return new Player(
        own.meaning(choices.subList(0, count), notes),
        opponents.meaning(choices.subList(count, choices.size()), notes),
        color);
  }

  /** One name for each person who is meant, once a database has said who. */
  List<String> names() {
    return own.people();
  }

  Phrase description() {
    Phrase who =
        own.typed().isEmpty()
            ? new Phrase("anyone", "cualquiera")
            : Phrase.of("player {0}", "jugador {0}", Choices.quoted(own.typed()));
    if (color != EITHER) {
      who =
          color == Color.WHITE
              ? Phrase.of("{0} as White", "{0} con blancas", who)
              : Phrase.of("{0} as Black", "{0} con negras", who);
    }
    return opponents.typed().isEmpty()
        ? who
        : Phrase.of("{0} against {1}", "{0} contra {1}", who, Choices.quoted(opponents.typed()));
  }

  /** The side from which a game is seen: the player's, or White if there is no player. */
  static IntSupplier sideOrWhite(@Nullable Player player, Row row) {
    return player == null ? () -> Color.WHITE : player.sideIn(row);
  }

  /** The {@link Color} that the player has in a game, White if both fit, or {@link #ABSENT}. */
  IntSupplier sideIn(Row row) {
    BooleanSupplier isWhite =
        color == Color.BLACK ? () -> false : plays(row, Column.WHITE, Column.BLACK);
    BooleanSupplier isBlack =
        color == Color.WHITE ? () -> false : plays(row, Column.BLACK, Column.WHITE);
    return () ->
        isWhite.getAsBoolean() ? Color.WHITE : isBlack.getAsBoolean() ? Color.BLACK : ABSENT;
  }

  private BooleanSupplier plays(Row row, Column side, Column otherSide) {
    Supplier<Boolean> isOwn = own.on(row, side);
    Supplier<Boolean> isOpponent = opponents.on(row, otherSide);
    return () -> isOwn.get() && isOpponent.get();
  }
}
