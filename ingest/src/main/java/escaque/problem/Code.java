package escaque.problem;

import escaque.text.Phrase;
import java.util.Locale;

/** The stable name of a kind of problem. docs/problems.md has an example of each. */
public enum Code {
  PIECE_CANNOT_REACH(
      Status.ILLEGAL, "Piece cannot reach the square", "La pieza no llega a la casilla"),
  PATH_BLOCKED(Status.ILLEGAL, "Path blocked", "Camino bloqueado"),
  OWN_PIECE_ON_SQUARE(
      Status.ILLEGAL, "Own piece on the square", "Casilla ocupada por una pieza propia"),
  LEAVES_KING_IN_CHECK(Status.ILLEGAL, "King left in check", "El rey queda en jaque"),
  ILLEGAL_CASTLING(Status.ILLEGAL, "Illegal castling", "Enroque ilegal"),
  ILLEGAL_EN_PASSANT(Status.ILLEGAL, "Illegal en passant", "Captura al paso ilegal"),
  ILLEGAL_PROMOTION(Status.ILLEGAL, "Illegal promotion", "Promoción ilegal"),
  AMBIGUOUS_MOVE(Status.ILLEGAL, "Ambiguous move", "Jugada ambigua"),
  MISSING_HALF_MOVE(Status.ILLEGAL, "One side's move missing", "Falta la jugada de un bando"),
  SKIPPED_MOVES(Status.ILLEGAL, "Moves missing", "Faltan jugadas"),
  REPEATED_MOVE(Status.ILLEGAL, "Move written twice", "Jugada escrita dos veces"),
  MOVE_AFTER_MATE(Status.ILLEGAL, "Move after checkmate", "Jugada después del mate"),
  MOVE_AFTER_STALEMATE(Status.ILLEGAL, "Move after stalemate", "Jugada después del ahogado"),
  IMPOSSIBLE_POSITION(Status.ILLEGAL, "Impossible start position", "Posición inicial imposible"),

  TRUNCATED_GAME(Status.CORRUPT, "Game cut off", "Partida cortada"),
  UNCLOSED_COMMENT(Status.CORRUPT, "Unclosed comment", "Comentario sin cerrar"),
  UNCLOSED_VARIATION(Status.CORRUPT, "Unclosed variation", "Variante sin cerrar"),
  BINARY_DATA(Status.CORRUPT, "Binary data", "Datos binarios"),
  UNREADABLE_MOVE(Status.CORRUPT, "Unreadable move", "Jugada ilegible"),
  BAD_FEN(Status.CORRUPT, "Unreadable FEN", "FEN ilegible"),
  BAD_TAG(Status.CORRUPT, "Unreadable tag", "Etiqueta ilegible"),
  BAD_ROW(Status.CORRUPT, "Unreadable row", "Fila ilegible"),
  GAME_TOO_LARGE(Status.CORRUPT, "Game too large", "Partida demasiado grande"),
  NESTING_TOO_DEEP(Status.CORRUPT, "Variations nested too deep", "Variantes demasiado anidadas"),

  RESULT_MISMATCH(Status.SUSPECT, "Two different results", "Dos resultados distintos"),
  RESULT_CONTRADICTS_MATE(
      Status.SUSPECT, "Result contradicts checkmate", "El resultado contradice el mate"),
  RESULT_CONTRADICTS_STALEMATE(
      Status.SUSPECT, "Result contradicts stalemate", "El resultado contradice el ahogado"),
  MISSING_RESULT(Status.SUSPECT, "Result missing", "Falta el resultado"),
  EARLY_RESULT(Status.SUSPECT, "Moves after the result", "Jugadas después del resultado"),
  MOVE_IN_PROSE(Status.SUSPECT, "Move within a sentence", "Jugada dentro de una frase"),
  FALSE_MATE_MARK(Status.SUSPECT, "False mate mark", "Signo de mate falso"),
  FALSE_CHECK_MARK(Status.SUSPECT, "False check mark", "Signo de jaque falso"),
  FALSE_CAPTURE_MARK(Status.SUSPECT, "False capture mark", "Signo de captura falso"),
  ILLEGAL_MOVE_IN_VARIATION(
      Status.SUSPECT, "Illegal move in a variation", "Jugada ilegal en una variante"),
  NULL_MOVE(Status.SUSPECT, "Null move", "Jugada nula"),
  WRONG_MOVE_NUMBER(Status.SUSPECT, "Wrong move number", "Número de jugada erróneo"),
  STRAY_BRACKET(Status.SUSPECT, "Stray bracket", "Paréntesis o llave de más"),
  AMBIGUOUS_NOTATION(
      Status.SUSPECT, "Letters fit two languages", "Las letras valen para dos idiomas"),
  AMBIGUOUS_SCORE(Status.SUSPECT, "Score fits two games", "La anotación vale para dos partidas"),
  CONFLICTING_TAGS(Status.SUSPECT, "Tag given two values", "Etiqueta con dos valores"),
  IMPOSSIBLE_DATE(Status.SUSPECT, "Impossible date", "Fecha imposible"),
  IMPOSSIBLE_RATING(Status.SUSPECT, "Impossible rating", "Elo imposible"),

  UNSUPPORTED_VARIANT(Status.UNSUPPORTED, "Unsupported variant", "Modalidad no admitida");

  private final Status status;
  private final String english;
  private final String spanish;
  private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');

  Code(Status status, String english, String spanish) {
    this.english = english;
    this.spanish = spanish;
    this.status = status;
  }

  /** The status that this problem gives a game. */
  public Status status() {
    return status;
  }

  /** The name that is stored and printed. */
  public String id() {
    return id;
  }

  /** A few words that head this kind of problem in a table. */
  public Phrase title() {
    return new Phrase(english, spanish);
  }
}
