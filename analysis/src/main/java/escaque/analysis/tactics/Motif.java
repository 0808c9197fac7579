package escaque.analysis.tactics;

import escaque.text.Phrase;
import java.util.List;

/**
 * What a move can be or do. A set of motifs is an int in which bit n is the nth of {@link #ALL}.
 */
public enum Motif {
  CHECK("check", "Check", "Jaque", "The move attacks the king.", "La jugada ataca al rey."),
  DOUBLE_CHECK(
      "doubleCheck",
      "Double check",
      "Jaque doble",
      "Two pieces check at once.",
      "Dos piezas dan jaque a la vez."),
  DISCOVERED_CHECK(
      "discoveredCheck",
      "Discovered check",
      "Jaque a la descubierta",
      "A piece that did not move gives check.",
      "Da jaque una pieza que no se ha movido."),
  FLIGHT(
      "flight",
      "Flight",
      "Huida",
      "The king steps out of check without taking the checking piece.",
      "El rey sale del jaque sin capturar la pieza que lo da."),
  CAPTURE_OF_CHECKER(
      "captureOfChecker",
      "Capture of the checking piece",
      "Captura de la pieza que da jaque",
      "A check is answered by taking the piece that gives it.",
      "Se responde al jaque capturando la pieza que lo da."),
  ACTIVE_INTERPOSITION(
      "activeInterposition",
      "Active interposition",
      "Obstrucción activa",
      "A piece blocks a check and attacks the checking piece.",
      "Una pieza tapa el jaque y ataca a la que lo da."),
  PASSIVE_INTERPOSITION(
      "passiveInterposition",
      "Passive interposition",
      "Obstrucción pasiva",
      "A piece blocks a check and does not attack the checking piece.",
      "Una pieza tapa el jaque sin atacar a la que lo da."),
  ATTACK(
      "attack",
      "Attack",
      "Ataque",
      "The move makes a new threat to win a piece or a pawn.",
      "La jugada crea una nueva amenaza de ganar una pieza o un peón."),
  DEFENCE(
      "defence",
      "Defence",
      "Defensa",
      "The move protects a piece that has just been attacked, so that taking it no longer wins material.",
      "La jugada protege una pieza recién atacada, y capturarla ya no gana material."),
  FORK(
      "fork",
      "Fork",
      "Ataque doble",
      "The moved piece threatens two men at once, or checks and threatens one, and no reply saves both.",
      "La pieza movida amenaza dos piezas a la vez, o da jaque y amenaza una, y ninguna respuesta salva ambas."),
  ABSOLUTE_PIN(
      "absolutePin",
      "Absolute pin",
      "Clavada absoluta",
      "A piece comes to be all that shields its king from a bishop, rook or queen.",
      "Una pieza pasa a ser lo único que tapa a su rey de un alfil, una torre o una dama."),
  RELATIVE_PIN(
      "relativePin",
      "Relative pin",
      "Clavada relativa",
      "A piece comes to be all that shields a more valuable one, which would be won wherever it moved.",
      "Una pieza pasa a ser lo único que tapa a otra de más valor, que se perdería si se moviera."),
  SKEWER(
      "skewer",
      "Skewer",
      "Enfilada",
      "The king or a threatened piece must leave a line, and a piece of no more value behind it is then won, whatever the reply.",
      "El rey o una pieza amenazada debe dejar una línea, y detrás se gana otra de valor igual o menor, responda lo que responda."),
  DISCOVERED_ATTACK(
      "discoveredAttack",
      "Discovered attack",
      "Ataque a la descubierta",
      "The move opens a line on which another piece checks or threatens to win a piece.",
      "La jugada abre una línea por la que otra pieza da jaque o amenaza ganar una pieza."),
  SHORT_CASTLING(
      "shortCastling",
      "Short castling",
      "Enroque corto",
      "Castling on the king's side.",
      "Enroque por el flanco de rey."),
  LONG_CASTLING(
      "longCastling",
      "Long castling",
      "Enroque largo",
      "Castling on the queen's side.",
      "Enroque por el flanco de dama."),
  EN_PASSANT(
      "enPassant",
      "En passant",
      "Captura al paso",
      "A pawn takes one that has just passed it with a double step.",
      "Un peón captura a otro que acaba de pasar a su lado avanzando dos casillas."),
  PROMOTION(
      "promotion",
      "Promotion",
      "Promoción",
      "A pawn reaches the last rank.",
      "Un peón llega a la última fila."),
  UNDERPROMOTION(
      "underpromotion",
      "Underpromotion",
      "Subpromoción",
      "A pawn becomes a knight, a bishop or a rook.",
      "Un peón se convierte en caballo, alfil o torre.");

  public static final List<Motif> ALL = List.of(values());

  private final String id;
  private final String english;
  private final String spanish;
  private final String englishDefinition;
  private final String spanishDefinition;

  Motif(
      String id,
      String english,
      String spanish,
      String englishDefinition,
      String spanishDefinition) {
    this.id = id;
    this.english = english;
    this.spanish = spanish;
    this.englishDefinition = englishDefinition;
    this.spanishDefinition = spanishDefinition;
  }

  @SuppressWarnings("EnumOrdinal") // Sets of motifs live only in memory.
  public int bit() {
    return 1 << ordinal();
  }

  public String id() {
    return id;
  }

  public Phrase title() {
    return new Phrase(english, spanish);
  }

  public Phrase definition() {
    return new Phrase(englishDefinition, spanishDefinition);
  }
}
