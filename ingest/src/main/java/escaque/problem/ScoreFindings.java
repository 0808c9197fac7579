package escaque.problem;

import escaque.rules.Color;
import escaque.rules.Moves;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.San;
import escaque.text.Phrase;

/** The findings about a score that contradicts itself or the board. */
public final class ScoreFindings {
  private ScoreFindings() {}

  public static Finding resultMismatch(String tag, String marker) {
    return Finding.of(
            Code.RESULT_MISMATCH,
            "the Result tag says {0} but the moves end with {1}",
            "la etiqueta Result dice {0} pero las jugadas acaban en {1}",
            tag,
            marker)
        .withHelp(
            "it was read as {0}; make the two agree",
            "se ha leído como {0}; haga que coincidan", tag);
  }

  public static Finding resultAgainstMate(String result, int winner) {
    return Finding.of(
            Code.RESULT_CONTRADICTS_MATE,
            "{0} gives checkmate but the result is {1}",
            "{0} dan jaque mate pero el resultado es {1}",
            Names.side(winner),
            result)
        .withHelp(
            "write `{0}`, unless a move is wrong and there was no mate",
            "escriba `{0}`, salvo que una jugada esté mal y no hubiera mate",
            winner == Color.WHITE ? "1-0" : "0-1");
  }

  public static Finding resultAgainstStalemate(String result) {
    return Finding.of(
            Code.RESULT_CONTRADICTS_STALEMATE,
            "the game ends in stalemate but the result is {0}",
            "la partida acaba en rey ahogado pero el resultado es {0}",
            result)
        .withHelp(
            "write `1/2-1/2`, unless a move is wrong and there was no stalemate",
            "escriba `1/2-1/2`, salvo que una jugada esté mal y no hubiera ahogado");
  }

  public static Finding missingResult() {
    return Finding.of(
            Code.MISSING_RESULT,
            "the moves stop with no result marker, so some may be lost",
            "las jugadas acaban sin resultado, así que puede faltar alguna")
        .withHelp(
            "end them with `1-0`, `0-1`, `1/2-1/2` or `*`",
            "termínelas con `1-0`, `0-1`, `1/2-1/2` o `*`");
  }

  public static Finding earlyResult() {
    return Finding.of(
        Code.EARLY_RESULT,
        "the moves go on after this result marker",
        "las jugadas siguen después de este resultado");
  }

  public static Finding moveInProse() {
    return Finding.of(
            Code.MOVE_IN_PROSE,
            "the next move stands in a closing sentence, which is read as a comment",
            "la jugada siguiente está en una frase final, que se lee como comentario")
        .withHelp(
            "start a line with it if it was played, or else put the sentence in braces",
            "empiece una línea con ella si se jugó; si no, ponga la frase entre llaves");
  }

  public static Finding falseMateMark(String move, int played, Position after, ScoreStyle style) {
    return Finding.of(
            Code.FALSE_MATE_MARK,
            "`{0}` is marked as mate, but it is not",
            "`{0}` lleva el signo de mate, pero no lo es",
            move)
        .withHelp(
            "{0}{1}, unless this move or an earlier one is wrong",
            "{0}{1}, salvo que esta jugada o una anterior esté mal",
            reply(after, style),
            rewrite(played, style));
  }

  public static Finding falseCheckMark(String move, int played, ScoreStyle style) {
    return Finding.of(
            Code.FALSE_CHECK_MARK,
            "`{0}` is marked as check, but the king is not attacked",
            "`{0}` lleva el signo de jaque, pero no ataca al rey",
            move)
        .withHelp(
            "{0}, unless this move or an earlier one is wrong",
            "{0}, salvo que esta jugada o una anterior esté mal", rewrite(played, style));
  }

  public static Finding falseCaptureMark(String move, int played, ScoreStyle style) {
    return Finding.of(
            Code.FALSE_CAPTURE_MARK,
            "`{0}` is marked as a capture, but the square is empty",
            "`{0}` lleva el signo de captura, pero la casilla está vacía",
            move)
        .withHelp(
            "{0}, unless this move or an earlier one is wrong",
            "{0}, salvo que esta jugada o una anterior esté mal", rewrite(played, style));
  }

  public static Finding nullMove(Position position) {
    return Finding.of(
        Code.NULL_MOVE,
        "{0} passes in the main line",
        "{0} pasan en la línea principal",
        Names.side(position.turn()));
  }

  public static Finding inVariation(Finding finding) {
    Finding wrapped =
        Finding.of(
            Code.ILLEGAL_MOVE_IN_VARIATION,
            "in a variation, {0}",
            "en una variante, {0}",
            finding.reason());
    return new Finding(wrapped.code(), wrapped.reason(), finding.help());
  }

  public static Finding missingHalfMove(Position position, String move) {
    return Finding.of(
        Code.MISSING_HALF_MOVE,
        "{0}'s move {1} is missing, so with `{2}` {3} moves twice",
        "falta la jugada {1} de {0}, así que con `{2}` {3} juegan dos veces",
        Names.side(position.turn()),
        position.moveNumber(),
        move,
        Names.side(Color.opposite(position.turn())));
  }

  public static Finding skippedMoves(int due, int stated) {
    return Finding.of(
        Code.SKIPPED_MOVES,
        "moves are missing: move {0} is due, but the score goes on with move {1}",
        "faltan jugadas: toca la jugada {0}, pero la partida sigue con la {1}",
        due,
        stated);
  }

  public static Finding missingStart(int stated) {
    return Finding.of(
            Code.SKIPPED_MOVES,
            "the score starts at move {0}, but gives no position to start from",
            "la partida empieza en la jugada {0}, pero no da la posición de partida",
            stated)
        .withHelp(
            "add the earlier moves or a FEN tag",
            "añada las jugadas anteriores o una etiqueta FEN");
  }

  public static Finding repeatedMove(String move) {
    return Finding.of(
        Code.REPEATED_MOVE, "`{0}` has been written twice", "`{0}` está escrita dos veces", move);
  }

  public static Finding wrongMoveNumber(Position position, int due, int stated) {
    return Finding.of(
        Code.WRONG_MOVE_NUMBER,
        "the numbering jumps to {0} where {1}'s move {2} is due",
        "la numeración salta a {0} cuando toca la jugada {2} de {1}",
        stated,
        Names.side(position.turn()),
        due);
  }

  public static Finding ambiguousNotation(Notation taken, Notation other) {
    return Finding.of(
            Code.AMBIGUOUS_NOTATION,
            "the piece letters give one game as `{0}` and another as `{1}`; say which with"
                + " --notation",
            "las letras dan una partida como `{0}` y otra como `{1}`; indique cuál con --notation",
            taken.code(),
            other.code())
        .withHelp("it was read as `{0}`", "se ha leído como `{0}`", taken.code());
  }

  public static Finding ambiguousScore(String move, String taken, String other) {
    return Finding.of(
            Code.AMBIGUOUS_SCORE,
            "`{0}` fits both `{1}` and `{2}`, and the rest replays with either",
            "`{0}` vale para `{1}` y para `{2}`, y el resto se puede jugar con ambas",
            move,
            taken,
            other)
        .withHelp(
            "it was read as `{0}`; write out the one that was played",
            "se ha leído como `{0}`; escriba completa la que se jugó", taken);
  }

  /** For a first move that is illegal in the initial position. */
  public static Finding perhapsFromDiagram(Finding finding) {
    return finding.withHelp(
        "if the score starts from a diagram, give that position in a FEN tag",
        "si la partida empieza en un diagrama, dé esa posición en una etiqueta FEN");
  }

  private static Phrase rewrite(int played, ScoreStyle style) {
    return style.isDescriptive()
        ? new Phrase("take off the mark", "quite el signo")
        : Phrase.of("write `{0}`", "escriba `{0}`", San.of(played, style.notation()));
  }

  /** A way out of a check that is marked as mate; nothing if it is not even check. */
  private static Phrase reply(Position position, ScoreStyle style) {
    if (!position.isCheck()) {
      return new Phrase("", "");
    }
    int reply = San.marked(position, Moves.legal(position)[0]);
    return Phrase.of(
        "`{0}` answers it, so ", "se responde con `{0}`, así que ", style.move(position, reply));
  }
}
