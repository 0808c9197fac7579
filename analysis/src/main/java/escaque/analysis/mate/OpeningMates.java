package escaque.analysis.mate;

import static escaque.analysis.mate.Geometry.squares;
import static escaque.rules.Role.BISHOP;
import static escaque.rules.Role.KNIGHT;
import static escaque.rules.Role.QUEEN;

import escaque.rules.Squares;
import escaque.text.Phrase;
import java.util.List;

/** Mates of the first moves. Squares are named for a mated Black. */
final class OpeningMates {
  private static final int LAST_EARLY_MOVE = 10;

  /** Ten moves a side hold at most eighteen captures. */
  private static final int FEWEST_MEN = 14;

  private static final long E8 = squares("e8");
  private static final long E7 = squares("e7");
  private static final long E5 = squares("e5");
  private static final long F7 = squares("f7");
  private static final long H5_G6 = squares("h5 g6");
  private static final long A2_G8 = squares("a2 b3 c4 d5 e6 g8");
  private static final long FOOLS_WALL = squares("d8 d7 e7 f8");
  private static final long TONTOS_WALL = squares("d8 f8 d7 f7");

  static final List<MatePattern> ALL =
      List.of(
          new MatePattern(
              "scholar",
              new Phrase("Scholar's mate", "Mate del pastor"),
              new Phrase(
                  "By move 10, a queen on f7 mates the king on e8, protected by a bishop on the"
                      + " a2–g8 diagonal (for a mated White: f2, e1, a7–g1).",
                  "En las diez primeras jugadas, una dama en f7 da mate al rey en e8, protegida"
                      + " por un alfil en la diagonal a2–g8 (contra las blancas: f2, e1, a7–g1)."),
              mate ->
                  isEarly(mate)
                      && mate.isKingOn(E8)
                      && mate.checksFrom(QUEEN, mate.forBlack(F7))
                      && mate.isProtectedBy(mate.all(BISHOP) & mate.forBlack(A2_G8))),
          new MatePattern(
              "fool",
              new Phrase("Fool's mate", "Mate del loco"),
              new Phrase(
                  "By move 10, a queen or bishop on h5 or g6 mates the king on e8, whose own "
                      + "men fill d8, d7, e7 and f8 (for a mated White: h4 or g3, e1).",
                  "En las diez primeras jugadas, una dama o un alfil en h5 o g6 da mate al rey "
                      + "en e8, cuyas piezas ocupan d8, d7, e7 y f8 (contra las blancas: h4 o g3, "
                      + "e1)."),
              mate ->
                  isEarly(mate)
                      && mate.isKingOn(E8)
                      && (mate.checksFrom(QUEEN, mate.forBlack(H5_G6))
                          || mate.checksFrom(BISHOP, mate.forBlack(H5_G6)))
                      && mate.areOwn(mate.forBlack(FOOLS_WALL))),
          new MatePattern(
              "tonto",
              new Phrase("Tonto mate", "Mate tonto"),
              new Phrase(
                  "By move 10, a queen on e5 mates the king on e7, whose own men fill d8, f8, "
                      + "d7 and f7 (for a mated White: e4, e2).",
                  "En las diez primeras jugadas, una dama en e5 da mate al rey en e7, cuyas "
                      + "piezas ocupan d8, f8, d7 y f7 (contra las blancas: e4, e2)."),
              mate ->
                  isEarly(mate)
                      && mate.isKingOn(E7)
                      && mate.checksFrom(QUEEN, mate.forBlack(E5))
                      && mate.areOwn(mate.forBlack(TONTOS_WALL))),
          new MatePattern(
              "legal",
              new Phrase("Légal's mate", "Mate de Legal"),
              new Phrase(
                  "A knight or bishop mates the king on e7; a knight protects a bishop on f7, "
                      + "and knights and bishops cover every flight square (for a mated White: e2, "
                      + "f2).",
                  "Un caballo o un alfil da mate al rey en e7; un caballo protege a un alfil en"
                      + " f7, y caballos y alfiles cubren todas las casillas de escape (contra las "
                      + "blancas: e2, f2)."),
              mate ->
                  mate.isKingOn(E7)
                      && (mate.checks(KNIGHT) || mate.checks(BISHOP))
                      && (mate.all(BISHOP)
                              & mate.forBlack(F7)
                              & mate.coveredByAll(mate.all(KNIGHT)))
                          != 0
                      && mate.cover(mate.all(KNIGHT) | mate.all(BISHOP), mate.open)));

  private OpeningMates() {}

  /** A set-up endgame often starts at move 1, so the men are counted too. */
  private static boolean isEarly(Mate mate) {
    return mate.history.moveNumber() <= LAST_EARLY_MOVE
        && Squares.count(mate.position.occupied()) >= FEWEST_MEN;
  }
}
