package escaque.report.figures;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the page draws a table.
 *
 * @param fields ids of columns, whose meaning each shape gives
 * @param isWide whether the card takes the page's whole width
 * @param base the column on which a rate rests; a chart skips categories where it is very small
 */
public record View(Shape shape, List<String> fields, boolean isWide, @Nullable String base) {
  /** A way to draw figures. */
  public enum Shape {
    /** A sortable table. */
    TABLE,
    /** The table's one row as large numbers. */
    TILES,
    /** A column chart: the series if there are several, category, value. */
    COLUMNS,
    /** A line chart: series, category, value. */
    LINES,
    /** A grid whose cells are shaded against their row: row, column, value. */
    MATRIX,
    /** The same, with each cell shaded against its column. */
    MATRIX_BY_COLUMN,
    /** A shaded board: square, value. */
    HEAT_MAP,
    /** Example games beside a board: the headline of each, then its other facts. */
    GAMES,
    /** A board for each row: the id of the table of examples that shares its first column. */
    GALLERY,
    /** A diagram of the move that each row leads to: its headline, then its other facts. */
    DIAGRAMS,
    /** The opening explorer: the id of the table of moves. */
    EXPLORER,
    /** Not drawn, or drawn by another table's card. */
    NONE
  }

  public static View half(Shape shape, String... fields) {
    return new View(shape, List.of(fields), false, null);
  }

  public static View wide(Shape shape, String... fields) {
    return new View(shape, List.of(fields), true, null);
  }

  public View restingOn(String column) {
    return new View(shape, fields, isWide, column);
  }
}
