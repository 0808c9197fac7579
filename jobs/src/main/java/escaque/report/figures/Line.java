package escaque.report.figures;

import escaque.rules.Color;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.San;
import escaque.text.Language;
import java.util.ArrayList;
import java.util.List;

/**
 * A cell of moves that the page can play through.
 *
 * @param moves English SAN with single spaces
 */
public record Line(Position start, String moves) {
  public static Notation notation(Language language) {
    return language == Language.ES ? Notation.SPANISH : Notation.ENGLISH;
  }

  public List<String> sans(Language language) {
    return moves.isEmpty()
        ? List.of()
        : List.of(San.translate(moves, notation(language)).split(" ", -1));
  }

  /** Each {@link escaque.rules.Move}, with its check and mate flags. */
  public List<Integer> played() {
    Position position = start.copy();
    List<Integer> played = new ArrayList<>();
    for (String san : sans(Language.EN)) {
      int move = San.marked(position, San.parse(position, san));
      position.play(move);
      played.add(move);
    }
    return played;
  }

  /**
   * What is written before the half-move with this index: {@code 12.}, {@code 12...} or nothing.
   */
  public String numberAt(int index) {
    int ply = index + start.turn();
    int number = start.moveNumber() + ply / 2;
    if (ply % 2 == Color.WHITE) {
      return number + ".";
    }
    return index == 0 ? number + "..." : "";
  }

  /** As in {@code 1.f3 e5 2.g4 Qh4#}. */
  public String text(Language language) {
    StringBuilder text = new StringBuilder();
    List<String> sans = sans(language);
    for (int index = 0; index < sans.size(); index++) {
      text.append(index == 0 ? "" : " ").append(numberAt(index)).append(sans.get(index));
    }
    return text.toString();
  }
}
