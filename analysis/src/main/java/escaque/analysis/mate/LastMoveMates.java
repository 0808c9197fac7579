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
              "4rkr1/4p1p1/8/8/8/8/8/4K2R w K; 1.O-O#",
              mate -> Move.isCastling(mate.history.move(0))),
          new MatePattern(
              "enPassant",
              new Phrase("En passant mate", "Mate al paso"),
              new Phrase(
                  "The mating move is an en passant capture.",
                  "La jugada de mate es una captura al paso."),
              "3rkr2/5p2/8/3pP3/8/7B/8/4R1K1 w - d6; 1.exd6#",
              mate -> Move.isEnPassant(mate.history.move(0))),
          new MatePattern(
              "underpromotion",
              new Phrase("Underpromotion mate", "Mate con subpromoción"),
              new Phrase(
                  "The mating move promotes a pawn to a knight, bishop or rook.",
                  "La jugada de mate convierte un peón en caballo, alfil o torre."),
              "6nb/5Ppk/7p/7P/8/8/8/6K1 w; 1.f8=N#",
              mate -> promotion(mate) != Role.NONE && promotion(mate) != QUEEN),
          new MatePattern(
              "promotion",
              new Phrase("Promotion mate", "Mate con promoción"),
              new Phrase("The mating move is a promotion.", "La jugada de mate es una promoción."),
              "6k1/2P2ppp/8/8/8/8/8/6K1 w; 1.c8=Q#",
              mate -> promotion(mate) != Role.NONE),
          new MatePattern(
              "kingMove",
              new Phrase("King-move mate", "Mate con jugada de rey"),
              new Phrase(
                  "The mating move is a king's move other than castling.",
                  "La jugada de mate es de rey, sin ser un enroque."),
              "R2K3k/6pp/8/8/8/8/8/8 w; 1.Kd7#",
              mate -> mate.history.moved(0, KING) && !Move.isCastling(mate.history.move(0))),
          new MatePattern(
              "crossCheck",
              new Phrase("Cross-check mate", "Mate con jaque cruzado"),
              new Phrase(
                  "The mating move blocks a check and captures nothing.",
                  "La jugada de mate tapa un jaque sin capturar nada."),
              "6k1/7p/3p4/3Pp3/4Pp1B/P1N2P1b/7P/5qQK b; 1...Bg2#",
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
              "7k/7p/8/8/3N4/8/BB6/6K1 w; 1.Nf5#",
              mate ->
                  mate.history.justMoved() != 0
                      && !Squares.contains(mate.history.justMoved(), mate.checker)));

  private LastMoveMates() {}

  private static int promotion(Mate mate) {
    return Move.promotion(mate.history.move(0));
  }
}
