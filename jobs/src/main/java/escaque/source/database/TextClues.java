package escaque.source.database;

import java.util.function.Predicate;
import org.apache.spark.sql.catalyst.expressions.AttributeReference;
import org.apache.spark.sql.catalyst.expressions.EqualTo;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.IsNotNull;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.jspecify.annotations.Nullable;

/**
 * What a game's stored moves must show if any of them is to meet a condition. A rare kind of move
 * then costs a replay only of the games that may have one.
 */
final class TextClues {
  private TextClues() {}

  /**
   * A test of a game's moves that fails only if none meets the condition; null if there is none.
   */
  static @Nullable Predicate<String> of(Expression condition) {
    if (condition instanceof AttributeReference flag) {
      return switch (flag.name()) {
        case "is_mate" -> moves -> moves.indexOf('#') >= 0;
        case "is_castling" -> moves -> moves.indexOf('O') >= 0;
        case "is_en_passant" -> TextClues::mayHaveEnPassant;
        default -> null;
      };
    } else if (condition instanceof IsNotNull known && isColumn(known.child(), "promotion")) {
      return moves -> moves.indexOf('=') >= 0;
    } else if (condition instanceof EqualTo same
        && isColumn(same.left(), "san")
        && same.right() instanceof Literal san) {
      String word = String.valueOf(san.value());
      return moves -> moves.contains(word);
    }
    return null;
  }

  private static boolean isColumn(Expression expression, String name) {
    return expression instanceof AttributeReference column && column.name().equals(name);
  }

  /**
   * A pawn takes on the third or sixth rank, as the first move or right after a push on that file.
   */
  private static boolean mayHaveEnPassant(String moves) {
    for (int at = moves.indexOf('x'); at >= 0; at = moves.indexOf('x', at + 1)) {
      char rank = moves.charAt(at + 2);
      if ((rank == '3' || rank == '6')
          && moves.charAt(at - 1) >= 'a'
          && (at == 1
              || moves.charAt(moves.lastIndexOf(' ', at - 3) + 1) == moves.charAt(at + 1))) {
        return true;
      }
    }
    return false;
  }
}
