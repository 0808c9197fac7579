package escaque.analysis.mate;

import static escaque.analysis.mate.Geometry.squares;
import static escaque.analysis.mate.Mate.any;
import static escaque.rules.Role.BISHOP;
import static escaque.rules.Role.KING;
import static escaque.rules.Role.KNIGHT;
import static escaque.rules.Role.PAWN;
import static escaque.rules.Role.QUEEN;
import static escaque.rules.Role.ROOK;

import escaque.rules.Move;
import escaque.rules.Squares;
import escaque.text.Phrase;
import java.util.List;

/** Mates named for the moves that lead to them. */
final class Combinations {
  private static final int GREEK_GIFT_PLIES = 15;
  private static final long H7 = squares("h7");
  private static final long G5 = squares("g5");

  static final List<MatePattern> ALL =
      List.of(
          new MatePattern(
              "philidor",
              new Phrase("Philidor's legacy", "Mate de la coz de Philidor"),
              new Phrase(
                  "A smothered mate after a double check by a knight's move, a king move, and a"
                      + " queen check that is answered by taking the queen.",
                  "Un mate de la coz tras un jaque doble de caballo, una jugada de rey y un "
                      + "jaque de dama que se responde capturándola."),
              mate ->
                  KnightMates.isSmothered(mate)
                      && mate.history.checked(4, KNIGHT)
                      && mate.history.moved(3, KING)
                      && mate.history.checked(2, QUEEN)
                      && mate.history.wasTaken(2)
                      && mate.history.gaveDoubleCheck(4)),
          new MatePattern(
              "railroad",
              new Phrase("Railroad mate", "Mate del ferrocarril"),
              new Phrase(
                  "Queen and rook check in turn for the last three moves while the king runs, "
                      + "and end in a triangle or kill box mate.",
                  "Dama y torre se turnan dando jaque en las tres últimas jugadas mientras el "
                      + "rey huye, y acaban en un mate del triángulo o de la caja."),
              mate ->
                  chaseInTurn(mate.history, QUEEN, ROOK)
                      && (QueenMates.isTriangle(mate) || GeneralMates.isKillBox(mate))),
          new MatePattern(
              "escalator",
              new Phrase("Escalator mate", "Mate de la escalera mecánica"),
              new Phrase(
                  "Queen and bishop check in turn for the last three moves while the king runs;"
                      + " a queen and a bishop cover every flight square.",
                  "Dama y alfil se turnan dando jaque en las tres últimas jugadas mientras el "
                      + "rey huye; una dama y un alfil cubren todas las casillas de escape."),
              mate ->
                  chaseInTurn(mate.history, QUEEN, BISHOP)
                      && any(
                          mate.all(QUEEN),
                          queen ->
                              any(
                                  mate.all(BISHOP),
                                  bishop ->
                                      mate.cover(
                                          Squares.of(queen) | Squares.of(bishop), mate.open)))),
          new MatePattern(
              "greekGift",
              new Phrase("Greek gift mate", "Mate del regalo griego"),
              new Phrase(
                  "Within the last 15 half-moves a bishop takes a pawn on h7 with check, is "
                      + "taken, and a knight checks from g5 (for a mated White: h2, g4).",
                  "En las últimas 15 medias jugadas un alfil toma un peón en h7 con jaque, es "
                      + "capturado y un caballo da jaque desde g5 (contra las blancas: h2, g4)."),
              Combinations::followsGreekGift));

  private Combinations() {}

  private static boolean chaseInTurn(History history, int one, int other) {
    return history.moved(1, KING)
        && history.moved(3, KING)
        && (checkInTurn(history, one, other) || checkInTurn(history, other, one));
  }

  private static boolean checkInTurn(History history, int first, int second) {
    return history.checked(4, first) && history.checked(2, second) && history.checked(0, first);
  }

  private static boolean followsGreekGift(Mate mate) {
    History history = mate.history;
    for (int ago = 2; ago < GREEK_GIFT_PLIES; ago += 2) {
      int gift = history.move(ago);
      if (Squares.contains(mate.forBlack(H7), Move.to(gift))
          && history.checked(ago, BISHOP)
          && Move.captured(gift) == PAWN
          && history.wasTaken(ago)
          && history.checked(ago - 2, KNIGHT)
          && Squares.contains(mate.forBlack(G5), Move.to(history.move(ago - 2)))) {
        return true;
      }
    }
    return false;
  }
}
