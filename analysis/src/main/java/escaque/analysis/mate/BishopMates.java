package escaque.analysis.mate;

import static escaque.analysis.mate.Mate.any;
import static escaque.analysis.mate.Mate.every;
import static escaque.rules.Role.BISHOP;
import static escaque.rules.Role.KNIGHT;
import static escaque.rules.Role.QUEEN;
import static escaque.rules.Role.ROOK;

import escaque.rules.Attacks;
import escaque.rules.Squares;
import escaque.text.Phrase;
import java.util.List;

/** Patterns in which a bishop checks. */
final class BishopMates {

  static final List<MatePattern> ALL =
      List.of(
          new MatePattern(
              "reti",
              new Phrase("Réti's mate", "Mate de Réti"),
              new Phrase(
                  "A bishop checks from beside the king, protected along a file or rank by a "
                      + "rook or queen that covers all the other flight squares; at least four of the"
                      + " king's own men hem it in.",
                  "Un alfil da jaque junto al rey, protegido en columna o fila por una torre o "
                      + "una dama que cubre las demás casillas de escape; al menos cuatro piezas "
                      + "propias encierran al rey."),
              mate ->
                  mate.checksFrom(BISHOP, mate.ring)
                      && Squares.count(mate.own) >= 4
                      && mate.oneCoversTheRest(
                          mate.otherRooksAndQueens() & Attacks.rookLines(mate.checker))),
          new MatePattern(
              "blackburne",
              new Phrase("Blackburne's mate", "Mate de Blackburne"),
              new Phrase(
                  "A bishop checks a king on an edge; a second bishop and a knight cover all "
                      + "the other flight squares together, and neither does so alone.",
                  "Un alfil da jaque al rey en un borde; otro alfil y un caballo cubren juntos "
                      + "las demás casillas de escape, y ninguno lo hace solo."),
              mate ->
                  mate.checks(BISHOP)
                      && mate.isOnEdge()
                      && any(
                          mate.other(BISHOP),
                          bishop ->
                              any(
                                  mate.all(KNIGHT),
                                  knight -> needEachOther(mate, bishop, knight)))),
          new MatePattern(
              "boden",
              new Phrase("Boden's mate", "Mate de Boden"),
              new Phrase(
                  "A bishop checks, and a second bishop covers all the other flight squares, at"
                      + " least one of them on a diagonal that crosses the first.",
                  "Un alfil da jaque y otro cubre las demás casillas de escape, al menos una "
                      + "por una diagonal perpendicular a la del jaque."),
              mate ->
                  mate.checks(BISHOP)
                      && any(
                          mate.other(BISHOP),
                          bishop ->
                              mate.coverTheRest(Squares.of(bishop))
                                  && !runsParallel(mate, bishop))),
          new MatePattern(
              "doubleBishop",
              new Phrase("Double bishop mate", "Mate de los dos alfiles"),
              new Phrase(
                  "A bishop checks, and a second bishop covers all the other flight squares on "
                      + "a parallel diagonal.",
                  "Un alfil da jaque y otro cubre las demás casillas de escape por una diagonal"
                      + " paralela."),
              mate ->
                  mate.checks(BISHOP)
                      && any(
                          mate.other(BISHOP),
                          bishop ->
                              mate.coverTheRest(Squares.of(bishop)) && runsParallel(mate, bishop))),
          new MatePattern(
              "morphy",
              new Phrase("Morphy's mate", "Mate de Morphy"),
              new Phrase(
                  "A bishop checks a king in a corner, and a rook covers all the other flight "
                      + "squares.",
                  "Un alfil da jaque al rey en una esquina y una torre cubre las demás casillas"
                      + " de escape."),
              mate ->
                  mate.checks(BISHOP)
                      && mate.isInCorner()
                      && mate.oneCoversTheRest(mate.all(ROOK))),
          new MatePattern(
              "balestra",
              new Phrase("Balestra mate", "Mate de la ballesta"),
              new Phrase(
                  "A bishop checks, and a queen a knight's move from the king covers all the "
                      + "other flight squares.",
                  "Un alfil da jaque y una dama a salto de caballo del rey cubre las demás "
                      + "casillas de escape."),
              mate ->
                  mate.checks(BISHOP)
                      && mate.oneCoversTheRest(mate.all(QUEEN) & Attacks.knight(mate.king))));

  private BishopMates() {}

  private static boolean needEachOther(Mate mate, int one, int other) {
    return mate.coverTheRest(Squares.of(one) | Squares.of(other))
        && !mate.coverTheRest(Squares.of(one))
        && !mate.coverTheRest(Squares.of(other));
  }

  /** Whether a bishop reaches all the rest on a diagonal parallel to the checking one. */
  private static boolean runsParallel(Mate mate, int bishop) {
    return every(
        mate.rest, square -> Geometry.areParallel(bishop, square, mate.checker, mate.king));
  }
}
