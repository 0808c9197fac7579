package escaque.analysis.mate;

import static escaque.rules.Role.KING;
import static escaque.rules.Role.QUEEN;

import escaque.rules.Move;
import escaque.rules.Role;
import escaque.rules.Squares;
import escaque.text.Phrase;
import java.util.List;

/** Mates named for the kind of move that gives them. */
final class LastMoveMates {

  static final List<MatePattern> ALL =
      List.of(
          new MatePattern(
              "castling",
              new Phrase("Castling mate", "Mate con enroque"),
              new Phrase("The mating move is castling.", "La jugada de mate es un enroque."),
              mate -> Move.isCastling(mate.history.move(0))),
          new MatePattern(
              "enPassant",
              new Phrase("En passant mate", "Mate al paso"),
              new Phrase(
                  "The mating move is an en passant capture.",
                  "La jugada de mate es una captura al paso."),
              mate -> Move.isEnPassant(mate.history.move(0))),
          new MatePattern(
              "underpromotion",
              new Phrase("Underpromotion mate", "Mate con subpromoción"),
              new Phrase(
                  "The mating move promotes a pawn to a knight, bishop or rook.",
                  "La jugada de mate convierte un peón en caballo, alfil o torre."),
              mate -> promotion(mate) != Role.NONE && promotion(mate) != QUEEN),
          new MatePattern(
              "promotion",
              new Phrase("Promotion mate", "Mate con promoción"),
              new Phrase("The mating move is a promotion.", "La jugada de mate es una promoción."),
              mate -> promotion(mate) != Role.NONE),
          new MatePattern(
              "kingMove",
              new Phrase("King-move mate", "Mate con jugada de rey"),
              new Phrase(
                  "The mating move is a king's move other than castling.",
                  "La jugada de mate es de rey, sin ser un enroque."),
              mate -> mate.history.moved(0, KING) && !Move.isCastling(mate.history.move(0))),
          new MatePattern(
              "crossCheck",
              new Phrase("Cross-check mate", "Mate con jaque cruzado"),
              new Phrase(
                  "The mating move blocks a check and captures nothing.",
                  "La jugada de mate tapa un jaque sin capturar nada."),
              mate ->
                  mate.history.wasAttackerInCheck()
                      && !mate.history.moved(0, KING)
                      && !Move.isCapture(mate.history.move(0))),
          new MatePattern(
              "discovered",
              new Phrase("Discovered mate", "Mate a la descubierta"),
              new Phrase(
                  "A piece that did not just move gives check.",
                  "Da jaque una pieza que no acaba de moverse."),
              mate ->
                  mate.history.justMoved() != 0
                      && !Squares.contains(mate.history.justMoved(), mate.checker)));

  private LastMoveMates() {}

  private static int promotion(Mate mate) {
    return Move.promotion(mate.history.move(0));
  }
}
