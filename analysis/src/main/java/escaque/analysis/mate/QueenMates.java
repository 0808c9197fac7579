package escaque.analysis.mate;

import static escaque.analysis.mate.Geometry.twoStraight;
import static escaque.analysis.mate.Mate.any;
import static escaque.rules.Role.BISHOP;
import static escaque.rules.Role.PAWN;
import static escaque.rules.Role.QUEEN;
import static escaque.rules.Role.ROOK;

import escaque.rules.Attacks;
import escaque.rules.Squares;
import escaque.text.Phrase;
import java.util.List;

/** Patterns in which a queen checks from next to the king. */
final class QueenMates {

  static final List<MatePattern> ALL =
      List.of(
          new MatePattern(
              "triangle",
              new Phrase("Triangle mate", "Mate del triángulo"),
              new Phrase(
                  "A queen and the rook that protects it both touch the king diagonally, with "
                      + "one square between them; the queen checks.",
                  "Una dama y la torre que la protege tocan al rey en diagonal, con una casilla"
                      + " entre ambas; la dama da jaque."),
              QueenMates::isTriangle),
          new MatePattern(
              "maxLange",
              new Phrase("Max Lange's mate", "Mate de Max Lange"),
              new Phrase(
                  "A queen checks a king on an edge from a diagonal neighbour; a bishop two "
                      + "squares in front of the king protects it and covers another flight square.",
                  "Una dama da jaque en diagonal junto al rey en un borde; un alfil a dos "
                      + "casillas delante del rey la protege y cubre otra casilla de escape."),
              mate ->
                  mate.checksFrom(QUEEN, mate.cornerAdjacent())
                      && any(
                          mate.protecting(mate.all(BISHOP) & mate.inFront(2)),
                          bishop -> Squares.count(mate.coveredBy(bishop) & mate.open) > 1)),
          new MatePattern(
              "damiano",
              new Phrase("Damiano's mate", "Mate de Damiano"),
              new Phrase(
                  "A queen checks a king on an edge from a diagonal neighbour, protected by a "
                      + "pawn two squares in front of the king.",
                  "Una dama da jaque en diagonal junto al rey en un borde, protegida por un "
                      + "peón a dos casillas delante del rey."),
              mate ->
                  mate.checksFrom(QUEEN, mate.cornerAdjacent())
                      && mate.isProtectedBy(mate.all(PAWN) & mate.inFront(2))),
          new MatePattern(
              "lolli",
              new Phrase("Lolli's mate", "Mate de Lolli"),
              new Phrase(
                  "A queen checks from right in front of a king on an edge, protected by a "
                      + "pawn.",
                  "Una dama da jaque justo delante del rey en un borde, protegida por un peón."),
              mate ->
                  mate.checksFrom(QUEEN, mate.inFront(1)) && mate.isProtectedBy(mate.all(PAWN))),
          new MatePattern(
              "damianoBishop",
              new Phrase("Damiano's bishop mate", "Mate del alfil de Damiano"),
              new Phrase(
                  "A queen on the line beside the edge checks from next to the king, protected "
                      + "by a bishop.",
                  "Una dama en la línea contigua al borde da jaque junto al rey, protegida por "
                      + "un alfil."),
              mate ->
                  mate.checksFrom(QUEEN, mate.ring & mate.nextLineIn())
                      && mate.isProtectedBy(mate.all(BISHOP))),
          new MatePattern(
              "dovetail",
              new Phrase("Dovetail (Cozio's) mate", "Mate de Cozio (cola de paloma)"),
              new Phrase(
                  "A queen checks a king off the edge from a diagonal neighbour; the king's own"
                      + " men fill the two squares that the queen cannot reach.",
                  "Una dama da jaque en diagonal junto al rey, lejos del borde; piezas propias "
                      + "ocupan las dos casillas que la dama no alcanza."),
              mate -> mate.checksFrom(QUEEN, mate.cornerAdjacent()) && hasTail(mate)),
          new MatePattern(
              "swallowstail",
              new Phrase("Swallow's tail (guéridon) mate", "Mate de la cola de golondrina"),
              new Phrase(
                  "A queen checks a king off the edge from beside it on a file or rank; the "
                      + "king's own men fill the two squares that the queen cannot reach.",
                  "Una dama da jaque en columna o fila junto al rey, lejos del borde; piezas "
                      + "propias ocupan las dos casillas que la dama no alcanza."),
              mate -> mate.checksFrom(QUEEN, mate.sideAdjacent()) && hasTail(mate)),
          new MatePattern(
              "support",
              new Phrase("Support mate (kiss of death)", "Beso de la muerte"),
              new Phrase(
                  "A queen checks from right in front of a king on an edge, protected by any "
                      + "piece.",
                  "Una dama da jaque justo delante del rey en un borde, protegida por cualquier"
                      + " pieza."),
              mate -> mate.checksFrom(QUEEN, mate.inFront(1))));

  private QueenMates() {}

  static boolean isTriangle(Mate mate) {
    return mate.checksFrom(QUEEN, mate.cornerAdjacent())
        && mate.isProtectedBy(mate.all(ROOK) & mate.cornerAdjacent() & twoStraight(mate.checker));
  }

  private static boolean hasTail(Mate mate) {
    return !mate.isOnEdge() && mate.areOwn(mate.ring & Attacks.knight(mate.checker));
  }
}
