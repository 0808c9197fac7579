package escaque.select;

import escaque.rules.Color;
import escaque.store.rows.Row;
import escaque.store.schema.Column;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A result to filter by, as the score gives it or from a player's side. */
enum Outcome {
  WHITE("1-0", "1-0", "White wins", "ganan las blancas"),
  BLACK("0-1", "0-1", "Black wins", "ganan las negras"),
  DRAW("1/2-1/2", "1/2-1/2", "draw", "tablas"),
  UNKNOWN("*", "*", "no result", "sin resultado"),
  WIN("1-0", "0-1", "win", "victoria"),
  LOSS("0-1", "1-0", "loss", "derrota");

  private final String asWhite;
  private final String asBlack;
  private final String english;
  private final String spanish;

  Outcome(String asWhite, String asBlack, String english, String spanish) {
    this.asWhite = asWhite;
    this.asBlack = asBlack;
    this.english = english;
    this.spanish = spanish;
  }

  static Outcome of(String text) {
    return switch (text.strip().toLowerCase(Locale.ROOT)) {
      case "1-0", "white", "blancas" -> WHITE;
      case "0-1", "black", "negras" -> BLACK;
      case "1/2-1/2", "1/2", "½-½", "draw", "tablas", "empate" -> DRAW;
      case "*", "unknown", "desconocido", "sin resultado" -> UNKNOWN;
      case "win", "victoria", "victorias" -> WIN;
      case "loss", "derrota", "derrotas" -> LOSS;
      default ->
          throw new UserError(
              Phrase.of(
                  "--result takes one of 1-0, 0-1, draw, unknown, win, loss, not '{0}'",
                  "--result no admite '{0}'; elija entre 1-0, 0-1, tablas, desconocido, victoria, derrota",
                  text));
    };
  }

  static Condition anyOf(List<Outcome> outcomes, @Nullable Player player) {
    Phrase titles = Choices.either(outcomes, one -> new Phrase(one.english, one.spanish));
    return new Condition(
        Phrase.of("result: {0}", "resultado: {0}", titles), new AnyOf(outcomes, player));
  }

  /** Passes a game with one of some results, as the player sees it. */
  record AnyOf(List<Outcome> outcomes, @Nullable Player player) implements TagTest {
    @Override
    public BooleanSupplier on(Row row) {
      Supplier<String> result = row.meaning(Column.RESULT, Function.identity());
      IntSupplier side = Player.sideOrWhite(player, row);
      return () ->
          outcomes.stream().anyMatch(one -> one.marker(side.getAsInt()).equals(result.get()));
    }
  }

  boolean needsPlayer() {
    return !asWhite.equals(asBlack);
  }

  private String marker(int side) {
    return side == Color.WHITE ? asWhite : asBlack;
  }
}
