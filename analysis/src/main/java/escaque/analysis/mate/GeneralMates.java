package escaque.analysis.mate;

import static escaque.analysis.mate.Geometry.twoDiagonal;
import static escaque.analysis.mate.Mate.any;
import static escaque.rules.Role.PAWN;
import static escaque.rules.Role.QUEEN;
import static escaque.rules.Role.ROOK;

import escaque.rules.Attacks;
import escaque.rules.Move;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.Square;
import escaque.rules.Squares;
import escaque.text.Phrase;
import java.util.List;

/** Patterns that several kinds of piece can give, from many squares. */
final class GeneralMates {

  static final List<MatePattern> ALL =
      List.of(
          new MatePattern(
              "killBox",
              new Phrase("Kill box mate", "Mate de la caja"),
              new Phrase(
                  "A queen and a rook stand at opposite corners of a 3×3 box that holds the "
                      + "king, and one of them checks.",
                  "Una dama y una torre ocupan esquinas opuestas de una caja de 3×3 que "
                      + "encierra al rey, y una de ellas da jaque."),
              GeneralMates::isKillBox),
          new MatePattern(
              "diagonalCorridor",
              new Phrase("Diagonal corridor mate", "Mate del pasillo diagonal"),
              new Phrase(
                  "A bishop or queen checks a cornered king along the long diagonal from a "
                      + "distance, and the king's own men fill both squares beside it.",
                  "Un alfil o una dama da jaque a distancia por la gran diagonal al rey en una "
                      + "esquina, y piezas propias ocupan las dos casillas de sus lados."),
              mate ->
                  mate.isInCorner()
                      && Squares.contains(
                          Attacks.bishopLines(mate.king) & mate.distant(), mate.checker)
                      && mate.areOwn(mate.sideAdjacent())),
          new MatePattern(
              "ladder",
              new Phrase("Ladder (lawnmower) mate", "Mate de la escalera"),
              new Phrase(
                  "A rook or queen checks along the edge from a distance, and another, also at "
                      + "a distance, sweeps the next line, where the king has none of its own men "
                      + "beside it.",
                  "Una torre o una dama da jaque a distancia por el borde y otra, también a "
                      + "distancia, barre la línea contigua, donde el rey no tiene piezas suyas al "
                      + "lado."),
              GeneralMates::isLadder),
          new MatePattern(
              "backRank",
              new Phrase("Back-rank mate", "Mate del pasillo (del tubo)"),
              new Phrase(
                  "A rook or queen checks along the king's first rank, and its own men stand on at"
                      + " least two of the squares before it on the second.",
                  "Una torre o una dama da jaque por la primera fila del rey, y piezas propias "
                      + "ocupan al menos dos de las casillas que tiene delante en la segunda."),
              mate ->
                  Squares.contains(mate.homeRank(), mate.king)
                      && mate.rookOrQueenChecksFrom(mate.homeRank())
                      && Squares.count(mate.own & ~mate.homeRank()) >= 2),
          new MatePattern(
              "epaulette",
              new Phrase("Epaulette mate", "Mate de las charreteras"),
              new Phrase(
                  "A rook or queen checks along a file or rank, and the king's own men fill the"
                      + " squares at both its shoulders.",
                  "Una torre o una dama da jaque en columna o fila, y piezas propias ocupan las"
                      + " casillas a ambos hombros del rey."),
              mate ->
                  mate.rookOrQueenChecksFrom(Attacks.rookLines(mate.king))
                      && Squares.count(
                              mate.own & mate.sideAdjacent() & ~Attacks.rookLines(mate.checker))
                          == 2),
          new MatePattern(
              "pawn",
              new Phrase("Pawn (David and Goliath) mate", "Mate de peón (David y Goliat)"),
              new Phrase("A pawn checks.", "Un peón da jaque."),
              mate -> mate.checks(PAWN)),
          new MatePattern(
              "doubleCheck",
              new Phrase("Double-check mate", "Mate con jaque doble"),
              new Phrase("Two pieces check.", "Dos piezas dan jaque."),
              mate -> !mate.isSingleCheck()),
          new MatePattern(
              "pinMate",
              new Phrase("Pin mate", "Mate con clavada"),
              new Phrase(
                  "One piece checks, and a defender could take it or block the check if it were"
                      + " not pinned.",
                  "Una pieza da jaque, y un defensor podría capturarla o tapar el jaque si no "
                      + "estuviera clavado."),
              mate ->
                  mate.isSingleCheck() && (hasPinnedDefender(mate) || isEnPassantPinned(mate))));

  private GeneralMates() {}

  static boolean isKillBox(Mate mate) {
    long partners = mate.checks(QUEEN) ? mate.all(ROOK) : mate.checks(ROOK) ? mate.all(QUEEN) : 0;
    // The box is the ring of the square between the two.
    return any(
        partners & twoDiagonal(mate.checker),
        partner ->
            Squares.contains(mate.ring | Squares.of(mate.king), (partner + mate.checker) / 2));
  }

  private static boolean isLadder(Mate mate) {
    long rung = mate.nextLineIn() & mate.ring;
    return mate.rookOrQueenChecksFrom(mate.edge & mate.distant())
        && (rung & mate.own) == 0
        && any(
            mate.otherRooksAndQueens() & mate.nextLineIn() & mate.distant(),
            piece -> mate.cover(Squares.of(piece), rung));
  }

  /**
   * It is mate, so a man that can reach the line of the check must be pinned, and so in sight of
   * its king.
   */
  private static boolean hasPinnedDefender(Mate mate) {
    long line = Attacks.between(mate.king, mate.checker) | Squares.of(mate.checker);
    long defenders = mate.position.ours() & Attacks.queen(mate.king, mate.position.occupied());
    return any(defenders, from -> any(line, to -> reaches(mate.position, from, to)));
  }

  private static boolean reaches(Position position, int from, int to) {
    return Squares.contains(Moves.originsOnEmptyBoard(position, position.roleAt(from), to), from)
        && Moves.obstacles(position, from, to) == 0;
  }

  private static boolean isEnPassantPinned(Mate mate) {
    int last = mate.history.move(0);
    long beside = Attacks.king(mate.checker) & Squares.rank(Square.rank(mate.checker));
    return mate.checksFrom(PAWN, mate.history.justMoved())
        && Math.abs(Square.rank(Move.to(last)) - Square.rank(Move.from(last))) == 2
        && (beside & mate.position.ours() & mate.position.pieces(PAWN)) != 0;
  }
}
