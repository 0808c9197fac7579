package escaque.analysis.mate;

import static escaque.rules.Role.ROOK;

import escaque.rules.Role;
import escaque.rules.Squares;
import escaque.text.Phrase;
import java.util.List;

/** Mates of a bare king, named for all that the attacker has. */
final class ElementaryMates {

  static final List<MatePattern> ALL =
      List.of(
          new MatePattern(
              "kq",
              new Phrase("King and queen", "Rey y dama contra rey"),
              new Phrase(
                  "A bare king is mated by king and queen alone.",
                  "Un rey solo recibe mate de rey y dama, sin más piezas."),
              mate -> hasOnly(mate, "KQ")),
          new MatePattern(
              "kr",
              new Phrase("King and rook (box mate)", "Rey y torre contra rey"),
              new Phrase(
                  "A bare king is mated by king and rook alone.",
                  "Un rey solo recibe mate de rey y torre, sin más piezas."),
              mate -> hasOnly(mate, "KR")),
          new MatePattern(
              "rr",
              new Phrase("Two rooks", "Torres contra rey"),
              new Phrase(
                  "A bare king is mated by king and two rooks alone, and the rooks cover every "
                      + "flight square.",
                  "Un rey solo recibe mate de rey y dos torres, sin más piezas, y las torres "
                      + "cubren todas las casillas de escape."),
              mate -> hasOnly(mate, "KRR") && mate.cover(mate.all(ROOK), mate.open)),
          new MatePattern(
              "krr",
              new Phrase("Two rooks and king", "Torres y rey contra rey"),
              new Phrase(
                  "A bare king is mated by king and two rooks alone, and only the king covers "
                      + "some flight square.",
                  "Un rey solo recibe mate de rey y dos torres, sin más piezas, y alguna "
                      + "casilla de escape solo la cubre el rey."),
              mate -> hasOnly(mate, "KRR") && !mate.cover(mate.all(ROOK), mate.open)),
          new MatePattern(
              "kbb",
              new Phrase("King and two bishops", "Rey y dos alfiles contra rey"),
              new Phrase(
                  "A bare king is mated by king and two bishops alone.",
                  "Un rey solo recibe mate de rey y dos alfiles, sin más piezas."),
              mate -> hasOnly(mate, "KBB")),
          new MatePattern(
              "kbn",
              new Phrase("Bishop and knight", "Rey, alfil y caballo contra rey"),
              new Phrase(
                  "A bare king is mated by king, bishop and knight alone.",
                  "Un rey solo recibe mate de rey, alfil y caballo, sin más piezas."),
              mate -> hasOnly(mate, "KBN")),
          new MatePattern(
              "knn",
              new Phrase("King and two knights", "Rey y dos caballos contra rey"),
              new Phrase(
                  "A bare king is mated by king and two knights alone.",
                  "Un rey solo recibe mate de rey y dos caballos, sin más piezas."),
              mate -> hasOnly(mate, "KNN")));

  private ElementaryMates() {}

  /** Whether the mated king is bare, and the attacker has just these men. */
  private static boolean hasOnly(Mate mate, String letters) {
    if (Squares.count(mate.position.occupied()) != letters.length() + 1) {
      return false;
    }
    long found = 0;
    for (int index = 0; index < letters.length(); index++) {
      found |= Long.lowestOneBit(mate.all(Role.ofLetter(letters.charAt(index))) & ~found);
    }
    return Squares.count(found) == letters.length();
  }
}
