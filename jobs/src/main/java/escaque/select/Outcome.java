package escaque.select;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.when;

import escaque.text.Phrase;
import escaque.text.UserError;
import java.util.List;
import java.util.Locale;
import org.apache.spark.sql.Column;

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
      case "1-0", "white" -> WHITE;
      case "0-1", "black" -> BLACK;
      case "1/2-1/2", "1/2", "½-½", "draw" -> DRAW;
      case "*", "unknown" -> UNKNOWN;
      case "win" -> WIN;
      case "loss" -> LOSS;
      default ->
          throw new UserError(
              "--result takes one of 1-0, 0-1, draw, unknown, win, loss, not '" + text + "'");
    };
  }

  static Condition anyOf(List<Outcome> outcomes) {
    Phrase titles = Choices.either(outcomes, one -> new Phrase(one.english, one.spanish));
    return new Condition(
        Phrase.of("result: {0}", "resultado: {0}", titles),
        () -> Condition.any(outcomes, outcome -> col("result").equalTo(outcome.marker())));
  }

  boolean needsPlayer() {
    return !asWhite.equals(asBlack);
  }

  private Column marker() {
    return needsPlayer()
        ? when(col(Selection.PLAYER_SIDE).equalTo("white"), asWhite).otherwise(asBlack)
        : lit(asWhite);
  }
}
