package escaque.analysis.mate;

import static escaque.analysis.mate.Mate.every;
import static escaque.rules.Role.KING;
import static escaque.rules.Role.PAWN;

import escaque.rules.Squares;
import escaque.text.Phrase;
import java.util.List;

/** The economy that composers of problems prize. */
final class ProblemMates {

  static final List<MatePattern> ALL =
      List.of(
          new MatePattern(
              "ideal",
              new Phrase("Ideal mate", "Mate ideal"),
              new Phrase(
                  "A pure mate in which every attacking man, king and pawns included, checks or"
                      + " covers a flight square, and every defending man stands next to its king.",
                  "Un mate puro en el que todas las piezas atacantes, rey y peones incluidos, "
                      + "dan jaque o cubren una casilla de escape, y todas las defensoras están junto"
                      + " a su rey."),
              mate ->
                  (mate.position.ours() & ~mate.own) == Squares.of(mate.king)
                      && isPure(mate)
                      && allTakePart(mate, mate.position.theirs())),
          new MatePattern(
              "model",
              new Phrase("Model mate", "Mate modelo"),
              new Phrase(
                  "A pure mate in which every attacking piece, king and pawns excepted, checks "
                      + "or covers a flight square.",
                  "Un mate puro en el que todas las piezas atacantes, salvo rey y peones, dan "
                      + "jaque o cubren una casilla de escape."),
              mate ->
                  isPure(mate)
                      && allTakePart(
                          mate, mate.position.theirs() & ~mate.all(KING) & ~mate.all(PAWN))),
          new MatePattern(
              "pure",
              new Phrase("Pure mate", "Mate puro"),
              new Phrase(
                  "One piece checks, each flight square is covered exactly once, and none of "
                      + "the king's own men around it is attacked.",
                  "Una sola pieza da jaque, cada casilla de escape está cubierta una sola vez y"
                      + " ninguna de las piezas propias que rodean al rey está atacada."),
              ProblemMates::isPure));

  private ProblemMates() {}

  private static boolean isPure(Mate mate) {
    return mate.isSingleCheck()
        && every(mate.open, square -> Squares.count(mate.covering(square)) == 1)
        && every(mate.own, square -> mate.covering(square) == 0);
  }

  private static boolean allTakePart(Mate mate, long men) {
    return every(men, man -> man == mate.checker || (mate.coveredBy(man) & mate.open) != 0);
  }
}
