package escaque.analysis.mate;

import static escaque.analysis.mate.Geometry.twoDiagonal;
import static escaque.analysis.mate.Geometry.twoStraight;
import static escaque.analysis.mate.Mate.any;
import static escaque.rules.Role.BISHOP;
import static escaque.rules.Role.KNIGHT;
import static escaque.rules.Role.PAWN;
import static escaque.rules.Role.ROOK;

import escaque.rules.Attacks;
import escaque.rules.Squares;
import escaque.text.Phrase;
import java.util.List;

/** Patterns in which a rook checks, or a queen that moves as one. */
final class RookMates {

  static final List<MatePattern> ALL =
      List.of(
          new MatePattern(
              "anastasia",
              new Phrase("Anastasia's mate", "Mate de Anastasia"),
              new Phrase(
                  "A rook or queen checks along the a- or h-file, away from the corner; the "
                      + "king's own man stands in front of it, and a knight three squares in front.",
                  "Una torre o una dama da jaque por la columna a o h, fuera de la esquina; "
                      + "delante del rey hay una pieza suya, y a tres casillas, un caballo."),
              mate ->
                  mate.rookOrQueenChecksFrom(mate.edge)
                      && !Squares.contains(Squares.BACK_RANKS, mate.king)
                      && mate.areOwn(mate.inFront(1))
                      && (mate.all(KNIGHT) & mate.inFront(3)) != 0),
          new MatePattern(
              "arabian",
              new Phrase("Arabian mate", "Mate árabe"),
              new Phrase(
                  "A rook checks from beside a king in a corner, with a knight two squares from"
                      + " the king on the long diagonal.",
                  "Una torre da jaque junto al rey en una esquina, con un caballo a dos "
                      + "casillas del rey en la gran diagonal."),
              mate ->
                  mate.checksFrom(ROOK, mate.ring)
                      && mate.isInCorner()
                      && (mate.all(KNIGHT) & twoDiagonal(mate.king)) != 0),
          new MatePattern(
              "hook",
              new Phrase("Hook mate", "Mate del gancho"),
              new Phrase(
                  "A rook checks from beside the king, protected by a knight that also touches "
                      + "the king; a pawn protects the knight.",
                  "Una torre da jaque junto al rey, protegida por un caballo que también lo "
                      + "toca; un peón protege al caballo."),
              mate ->
                  mate.checksFrom(ROOK, mate.ring)
                      && any(
                          mate.protecting(mate.all(KNIGHT) & mate.ring),
                          knight -> (mate.covering(knight) & mate.all(PAWN)) != 0)),
          new MatePattern(
              "vukovic",
              new Phrase("Vuković mate", "Mate de Vuković"),
              new Phrase(
                  "A rook checks from beside the king with a knight right behind it, so that "
                      + "the three stand in a line.",
                  "Una torre da jaque junto al rey con un caballo justo detrás, de modo que los"
                      + " tres quedan en línea."),
              mate ->
                  mate.checksFrom(ROOK, mate.ring)
                      && (mate.all(KNIGHT) & twoStraight(mate.king) & Attacks.king(mate.checker))
                          != 0),
          new MatePattern(
              "blindSwine",
              new Phrase("Blind swine mate", "Mate de los cerdos ciegos"),
              new Phrase(
                  "A rook checks from beside the king, next to a second rook that touches the "
                      + "king diagonally.",
                  "Una torre da jaque junto al rey, al lado de otra torre que lo toca en "
                      + "diagonal."),
              mate ->
                  mate.checksFrom(ROOK, mate.ring)
                      && (mate.other(ROOK) & mate.cornerAdjacent() & Attacks.king(mate.checker))
                          != 0),
          new MatePattern(
              "anderssen",
              new Phrase("Anderssen's mate", "Mate de Anderssen"),
              new Phrase(
                  "A rook or queen checks along the edge from beside the king, protected by a "
                      + "pawn in front of the king.",
                  "Una torre o una dama da jaque por el borde junto al rey, protegida por un "
                      + "peón situado delante de él."),
              mate ->
                  mate.rookOrQueenChecksFrom(mate.edge & mate.ring)
                      && mate.isProtectedBy(mate.all(PAWN) & mate.inFront(1))),
          new MatePattern(
              "mayet",
              new Phrase("Mayet's (h-file) mate", "Mate de Mayet"),
              new Phrase(
                  "An Opera mate whose rook stands in a corner.",
                  "Un mate de la ópera con la torre en una esquina."),
              mate -> mate.checksFrom(ROOK, Geometry.CORNERS) && isOpera(mate)),
          new MatePattern(
              "opera",
              new Phrase("Opera mate", "Mate de la ópera"),
              new Phrase(
                  "A rook checks along the edge from beside the king, protected by a bishop.",
                  "Una torre da jaque por el borde junto al rey, protegida por un alfil."),
              RookMates::isOpera),
          new MatePattern(
              "greco",
              new Phrase("Greco's mate", "Mate de Greco"),
              new Phrase(
                  "A rook or queen checks a cornered king along an edge from a distance; the "
                      + "king's own man stands on its diagonal square, and a bishop covers all the "
                      + "other flight squares.",
                  "Una torre o una dama da jaque a distancia por un borde al rey en una "
                      + "esquina; una pieza suya ocupa la casilla diagonal y un alfil cubre las demás"
                      + " casillas de escape."),
              mate ->
                  mate.isInCorner()
                      && mate.rookOrQueenChecksFrom(mate.edge & mate.distant())
                      && mate.areOwn(mate.cornerAdjacent())
                      && mate.oneCoversTheRest(mate.all(BISHOP))),
          new MatePattern(
              "pillsbury",
              new Phrase("Pillsbury's mate", "Mate de Pillsbury"),
              new Phrase(
                  "A rook checks a king on an edge from a distance, and a bishop covers all the"
                      + " other flight squares.",
                  "Una torre da jaque a distancia al rey en un borde y un alfil cubre las demás"
                      + " casillas de escape."),
              mate ->
                  mate.checksFrom(ROOK, mate.distant())
                      && mate.isOnEdge()
                      && mate.oneCoversTheRest(mate.all(BISHOP))));

  private RookMates() {}

  private static boolean isOpera(Mate mate) {
    return mate.checksFrom(ROOK, mate.edge & mate.ring) && mate.isProtectedBy(mate.all(BISHOP));
  }
}
