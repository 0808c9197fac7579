package escaque.problem;

import escaque.rules.FenException.Flaw;
import escaque.text.Phrase;
import java.util.regex.Pattern;

/** The findings about text that cannot be read as a game of chess. */
public final class TextFindings {
  private static final Pattern HTML =
      Pattern.compile("</?[a-zA-Z]+(?:>|/|$)|&(?:nbsp|quot|amp|lt|gt|#\\d+)");

  private TextFindings() {}

  public static Finding truncated() {
    return Finding.of(Code.TRUNCATED_GAME, "the game is cut off here", "la partida se corta aquí");
  }

  public static Finding unclosedComment() {
    return Finding.of(
            Code.UNCLOSED_COMMENT, "this comment is never closed", "este comentario no se cierra")
        .withHelp("end it with `}`", "ciérrelo con `}`");
  }

  public static Finding unclosedVariation() {
    return Finding.of(
            Code.UNCLOSED_VARIATION, "this variation is never closed", "esta variante no se cierra")
        .withHelp("end it with `)`", "ciérrela con `)`");
  }

  public static Finding strayBracket(char bracket) {
    return Finding.of(
        Code.STRAY_BRACKET, "this `{0}` closes nothing", "este `{0}` no cierra nada", bracket);
  }

  public static Finding binaryData() {
    return Finding.of(
        Code.BINARY_DATA,
        "binary data stands where the game should go on",
        "hay datos binarios donde debería seguir la partida");
  }

  public static Finding html(Code code, String text) {
    return Finding.of(
            code, "`{0}` holds HTML, which is not read", "`{0}` contiene HTML, que no se lee", text)
        .withHelp(
            "open the page in a browser and copy the games from there, or save it as text",
            "abra la página en un navegador y copie de ahí las partidas, o guárdela como texto");
  }

  public static Finding unreadableMove(String text) {
    if (HTML.matcher(text).find()) {
      return html(Code.UNREADABLE_MOVE, text);
    }
    return Finding.of(Code.UNREADABLE_MOVE, "`{0}` is not a move", "`{0}` no es una jugada", text);
  }

  public static Finding badTag() {
    return Finding.of(Code.BAD_TAG, "this tag cannot be read", "no se puede leer esta etiqueta")
        .withHelp("write it as `[Name \"value\"]`", "escríbala como `[Nombre \"valor\"]`");
  }

  public static Finding tooManyBytes(int mebibytes) {
    return tooLarge(Phrase.of("{0} MiB of text", "{0} MiB de texto", mebibytes));
  }

  public static Finding tooManyTokens(int limit) {
    return tooLarge(Phrase.of("{0} moves and annotations", "{0} jugadas y anotaciones", limit));
  }

  public static Finding tooManyTags(int limit) {
    return tooLarge(Phrase.of("{0} tags", "{0} etiquetas", limit));
  }

  public static Finding nestingTooDeep(int limit) {
    return Finding.of(
        Code.NESTING_TOO_DEEP,
        "variations nest deeper than the limit of {0}",
        "las variantes se anidan más allá del límite de {0}",
        limit);
  }

  public static Finding unsupportedVariant(String name) {
    return Finding.of(
        Code.UNSUPPORTED_VARIANT,
        "`{0}` is not standard chess or Chess960",
        "`{0}` no es ajedrez normal ni Chess960",
        name);
  }

  public static Finding badFen(Flaw flaw) {
    Phrase reason = describe(flaw);
    return flaw.isImpossiblePosition()
        ? Finding.of(
            Code.IMPOSSIBLE_POSITION,
            "the start position is impossible: {0}",
            "la posición inicial es imposible: {0}",
            reason)
        : Finding.of(
            Code.BAD_FEN, "the FEN cannot be read: {0}", "no se puede leer el FEN: {0}", reason);
  }

  private static Finding tooLarge(Phrase limit) {
    return Finding.of(
        Code.GAME_TOO_LARGE,
        "the game is larger than the limit of {0}",
        "la partida supera el límite de {0}",
        limit);
  }

  public static Phrase describe(Flaw flaw) {
    return new Phrase(flaw.description(), inSpanish(flaw));
  }

  private static String inSpanish(Flaw flaw) {
    return switch (flaw) {
      case RANK_COUNT -> "el tablero no tiene ocho filas";
      case RANK_LENGTH -> "una fila no tiene ocho casillas";
      case PIECE_LETTER -> "el tablero tiene una letra que no es una pieza";
      case TURN -> "el turno no es w ni b";
      case CASTLING -> "el campo de enroques no se entiende";
      case EN_PASSANT -> "el campo de captura al paso no es una casilla";
      case COUNTERS -> "los contadores de jugadas no son números";
      case WHITE_KINGS -> "las blancas no tienen exactamente un rey";
      case BLACK_KINGS -> "las negras no tienen exactamente un rey";
      case PAWN_ON_BACK_RANK -> "hay un peón en la primera o la octava fila";
      case TOO_MANY_PIECES -> "un bando tiene más piezas de las que dan las promociones";
      case OPPONENT_IN_CHECK -> "el bando que acaba de jugar está en jaque";
      case TOO_MANY_CHECKERS -> "más de dos piezas dan jaque";
    };
  }
}
