package escaque.analysis.mate;

import static escaque.rules.Role.BISHOP;
import static escaque.rules.Role.KNIGHT;

import escaque.text.Phrase;
import java.util.List;

/** Patterns in which a knight checks. */
final class KnightMates {

  static final List<MatePattern> ALL =
      List.of(
          new MatePattern(
              "smothered",
              new Phrase("Smothered mate", "Mate de la coz"),
              new Phrase(
                  "A knight checks, and the king's own men fill every square around it.",
                  "Un caballo da jaque y las propias piezas del rey ocupan todas las casillas "
                      + "que lo rodean."),
              KnightMates::isSmothered),
          new MatePattern(
              "doubleKnight",
              new Phrase("Double knight mate", "Mate de los dos caballos"),
              new Phrase(
                  "A knight checks, and a second knight covers all the other flight squares.",
                  "Un caballo da jaque y otro cubre las demás casillas de escape."),
              mate -> mate.checks(KNIGHT) && mate.oneCoversTheRest(mate.other(KNIGHT))),
          new MatePattern(
              "corner",
              new Phrase("Corner mate", "Mate de la esquina"),
              new Phrase(
                  "A knight checks a king in a corner, and one rook or queen covers all the "
                      + "other flight squares.",
                  "Un caballo da jaque al rey en una esquina, y una torre o una dama cubre las "
                      + "demás casillas de escape."),
              mate ->
                  mate.checks(KNIGHT)
                      && mate.isInCorner()
                      && mate.oneCoversTheRest(mate.otherRooksAndQueens())),
          new MatePattern(
              "suffocation",
              new Phrase("Suffocation mate", "Mate por asfixia"),
              new Phrase(
                  "A knight checks, and one bishop covers all the other flight squares.",
                  "Un caballo da jaque y un alfil cubre las demás casillas de escape."),
              mate -> mate.checks(KNIGHT) && mate.oneCoversTheRest(mate.all(BISHOP))));

  private KnightMates() {}

  static boolean isSmothered(Mate mate) {
    return mate.checks(KNIGHT) && mate.areOwn(mate.ring);
  }
}
