package escaque.analysis;

import escaque.text.Phrase;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Why a game stopped. */
public enum Ending {
  CHECKMATE("checkmate", "Checkmate", "Jaque mate"),
  STALEMATE("stalemate", "Stalemate", "Rey ahogado"),
  INSUFFICIENT_MATERIAL("insufficient-material", "Insufficient material", "Material insuficiente"),
  REPETITION("repetition", "Repetition", "Repetición"),
  FIFTY_MOVES("fifty-moves", "Fifty moves", "Cincuenta jugadas"),
  TIME("time", "Time", "Tiempo"),
  RESIGNATION("resignation", "Resignation", "Abandono"),
  AGREEMENT("agreement", "Agreement", "Mutuo acuerdo"),
  ADJUDICATION("adjudication", "Adjudication", "Adjudicación"),
  /** A player left, never came, or broke a rule. */
  FORFEIT("forfeit", "Forfeit", "Incomparecencia o sanción"),
  UNFINISHED("unfinished", "Unfinished", "Sin terminar"),
  /** Neither the board nor a tag shows it. */
  UNKNOWN("unknown", "Unknown", "Desconocido");

  private final String id;
  private final String english;
  private final String spanish;

  Ending(String id, String english, String spanish) {
    this.id = id;
    this.english = english;
    this.spanish = spanish;
  }

  public static @Nullable Ending byId(String id) {
    return Arrays.stream(values()).filter(value -> value.id.equals(id)).findAny().orElse(null);
  }

  public String id() {
    return id;
  }

  public Phrase title() {
    return new Phrase(english, spanish);
  }
}
