package escaque.source.database;

import escaque.store.rows.Bounds;
import escaque.store.rows.RowGroup;
import java.time.LocalDate;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.AttributeReference;
import org.apache.spark.sql.catalyst.expressions.BinaryComparison;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.Or;

/** Holds a query's condition against the ranges that the database records of a row group. */
final class RowGroupRanges {
  private RowGroupRanges() {}

  /** False only if no row of the group can meet the condition. */
  static boolean mayPass(Expression condition, RowGroup group) {
    if (condition instanceof And both) {
      return mayPass(both.left(), group) && mayPass(both.right(), group);
    } else if (condition instanceof Or either) {
      return mayPass(either.left(), group) || mayPass(either.right(), group);
    }
    if (!(condition instanceof BinaryComparison comparison
        && comparison.left() instanceof AttributeReference column
        && comparison.right() instanceof Literal literal
        && literal.value() instanceof Integer value)) {
      return true;
    }
    return switch (comparison.symbol()) {
      case "=" -> mayHave(group, column.name(), value, value);
      case "<" -> mayHave(group, column.name(), Integer.MIN_VALUE, value - 1L);
      case "<=" -> mayHave(group, column.name(), Integer.MIN_VALUE, value);
      case ">" -> mayHave(group, column.name(), value + 1L, Integer.MAX_VALUE);
      case ">=" -> mayHave(group, column.name(), value, Integer.MAX_VALUE);
      default -> true;
    };
  }

  private static boolean mayHave(RowGroup group, String column, long low, long high) {
    return switch (column) {
      case "date" -> meet(group.dates(), asNumber(low), asNumber(high));
      case "year" -> meet(group.dates(), 10_000 * low, 10_000 * high + 9999);
      case "white_elo" -> meet(group.whiteElo(), low, high);
      case "black_elo" -> meet(group.blackElo(), low, high);
      case "rating", "opponent_rating" ->
          meet(group.whiteElo(), low, high) || meet(group.blackElo(), low, high);
      case "plies" -> meet(group.plies(), low, high);
      case "source_id" -> group.firstSource() <= high && group.lastSource() >= low;
      default -> true;
    };
  }

  private static boolean meet(Bounds bounds, long low, long high) {
    return bounds.overlaps(clamped(low), clamped(high));
  }

  private static int clamped(long number) {
    return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, number));
  }

  /** YYYYMMDD. */
  private static long asNumber(long epochDay) {
    LocalDate date = LocalDate.ofEpochDay(epochDay);
    return 10_000L * date.getYear() + 100L * date.getMonthValue() + date.getDayOfMonth();
  }
}
