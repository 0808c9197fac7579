package escaque.report.mates;

import static escaque.report.figures.Numbers.percent;
import static escaque.report.figures.SharedColumns.GAMES;
import static escaque.report.figures.SharedColumns.OUT_OF;
import static escaque.report.figures.SharedColumns.SHARE;
import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.TEXT;
import static escaque.report.mates.MateColumns.MATES;
import static escaque.report.mates.MateColumns.PATTERN;

import escaque.analysis.mate.MatePattern;
import escaque.console.Counts;
import escaque.report.counter.CountGrid;
import escaque.report.counter.CounterMap;
import escaque.report.counter.Sum;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.report.game.OpeningKey;
import escaque.report.game.ReportedGame;
import escaque.report.game.Scale;
import escaque.report.mates.MateCounters.PatternCounters;
import escaque.report.section.Viewpoint;
import escaque.rules.Color;
import escaque.rules.Square;
import escaque.text.Phrase;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Mates by piece, square, rating, speed and opening.
 *
 * @param patterns those to list, in their order
 */
record MateBreakdowns(MateCounters counters, List<MatePattern> patterns, Viewpoint viewpoint) {
  private static final TableColumn SHARE_OF_MATES = SHARE.restingOn(OUT_OF.id());

  Table pieces() {
    CountGrid pieces = counters.pieces();
    Table table =
        new Table("mating_pieces", "The mating piece", "La pieza que da mate")
            .drawnAs(
                viewpoint.isForPlayer()
                    ? View.half(Shape.TABLE)
                    : View.half(Shape.COLUMNS, "piece", "share"))
            .with(Scale.PIECE.column(), MATES, SHARE, MateColumns.SUFFERED);
    for (int piece : CountGrid.ranked(Scale.PIECE.size() + 1, pieces::rowSum)) {
      long count = pieces.at(piece, ReportedGame.OWN);
      table.add(
          Scale.PIECE.label(piece),
          count,
          percent(count, counters.everyMate().mates()),
          viewpoint.ifForPlayer(pieces.at(piece, ReportedGame.OPPONENT)));
    }
    return table;
  }

  Table squares() {
    CountGrid squares = counters.squares();
    Table table =
        new Table("king_squares", "Where the king is mated", "Dónde recibe mate el rey")
            .drawnAs(View.half(Shape.HEAT_MAP, "square", "share"))
            .with(
                TableColumn.of(TEXT, "square", "Square", "Casilla"),
                MATES,
                SHARE,
                TableColumn.of(COUNT, "white_king", "White king", "Rey blanco"),
                TableColumn.of(COUNT, "black_king", "Black king", "Rey negro"));
    for (int square : CountGrid.ranked(64, squares::rowSum)) {
      table.add(
          Square.name(square),
          squares.rowSum(square),
          percent(squares.rowSum(square), squares.sum()),
          squares.at(square, Color.WHITE),
          squares.at(square, Color.BLACK));
    }
    return table;
  }

  Table byClass(Scale scale, Function<PatternCounters, CountGrid> breakdown) {
    CountGrid all = breakdown.apply(counters.everyMate());
    Table table =
        new Table("mates_by_" + scale.id(), scale.title("Mates", "Mates"))
            .noting(
                "Each pattern's share of the mates in a column.",
                "Porcentaje de cada patrón en los mates de la columna.")
            .orSaying(scale.absence())
            .drawnAs(View.wide(Shape.MATRIX, "pattern", scale.id(), "share"))
            .with(PATTERN, scale.column(), MATES, OUT_OF, SHARE_OF_MATES);
    for (MatePattern pattern :
        patterns.stream().filter(any -> counters.of(any).mates() > 0).toList()) {
      for (int index : all.usedClasses()) {
        long count = breakdown.apply(counters.of(pattern)).at(index, 0);
        table.add(
            MateColumns.pattern(pattern.id()),
            scale.label(index),
            count,
            all.at(index, 0),
            percent(count, all.at(index, 0)));
      }
    }
    return scale.noteUnknown(table, MATES, all.at(scale.size(), 0));
  }

  Table byOpening() {
    Table table =
        new Table(
                "mates_by_opening",
                "Which openings lead to which mates",
                "Qué aperturas llevan a qué mates")
            .noting(
                "Each pattern's share of the mates after an opening.",
                "Porcentaje de cada patrón en los mates que siguen a una apertura.")
            .orSaying(
                new Phrase(
                    "No mate follows a named opening.",
                    "Ningún mate sigue a una apertura con nombre."))
            .drawnAs(View.wide(Shape.MATRIX_BY_COLUMN, "opening", "pattern", "share"))
            .with(viewpoint.openingColumns())
            .with(PATTERN, MATES, OUT_OF, SHARE_OF_MATES, GAMES.hidden());
    CounterMap<OpeningKey, Sum> all = counters.everyMate().byOpening();
    for (OpeningKey opening : all.ranked(Sum::value, OpeningKey.ORDER)) {
      @Nullable Object[] name = viewpoint.cells(opening);
      long mates = all.at(opening).value();
      for (MatePattern pattern : patterns) {
        long count = counters.of(pattern).byOpening().atOr(opening, Sum::new).value();
        if (count > 0) {
          table.add(
              name,
              MateColumns.pattern(pattern.id()),
              count,
              mates,
              percent(count, mates),
              counters.openingGames().at(opening).value());
        }
      }
    }
    long unnamed = counters.everyMate().mates() - all.total(new Sum()).value();
    return unnamed == 0
        ? table
        : table.noting(
            "Mates that follow no named opening: {0}.",
            "Mates que no siguen a una apertura con nombre: {0}.", Counts.number(unnamed));
  }
}
