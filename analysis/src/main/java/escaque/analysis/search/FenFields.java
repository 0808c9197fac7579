package escaque.analysis.search;

import escaque.rules.Square;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The fields of a FEN as a user gives it, of which any after the board may be left out. */
record FenFields(List<String> fields) implements Serializable {
  private static final int EN_PASSANT = 3;

  static FenFields of(String fen) {
    return new FenFields(List.of(fen.replace('\u00a0', ' ').strip().split("\\s+", -1)));
  }

  String board() {
    return fields.get(0);
  }

  String text() {
    return String.join(" ", fields);
  }

  /** The ranks in reverse order, and the colours reversed. The fields must have been read once. */
  FenFields mirrored() {
    List<String> ranks = Arrays.asList(swapCase(board()).split("/", -1));
    Collections.reverse(ranks);
    List<String> mirrored = new ArrayList<>(List.of(String.join("/", ranks)));
    for (int index = 1; index < fields.size(); index++) {
      String field = fields.get(index);
      mirrored.add(
          switch (index) {
            case 1 -> field.equalsIgnoreCase("w") ? "b" : "w";
            case EN_PASSANT -> field.equals("-") ? field : Square.name(Square.parse(field) ^ 56);
            default -> swapCase(field);
          });
    }
    return new FenFields(mirrored);
  }

  private static String swapCase(String text) {
    StringBuilder swapped = new StringBuilder();
    text.chars()
        .map(c -> Character.isUpperCase(c) ? Character.toLowerCase(c) : Character.toUpperCase(c))
        .forEach(swapped::appendCodePoint);
    return swapped.toString();
  }
}
