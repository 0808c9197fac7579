package escaque.report.game;

import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.figures.TableColumn.Kind.TEXT;

import escaque.console.Counts;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The step of a time axis. Periods are numbered, and {@link Dates#UNKNOWN} is none. */
public enum Period {
  YEAR,
  MONTH;

  /** An axis shows up to this many empty periods in a row; a longer gap it skips and mentions. */
  private static final int MAX_GAP = 36;

  public String id() {
    return this == YEAR ? "year" : "month";
  }

  public int of(int date) {
    return this == YEAR ? Dates.year(date) : Dates.monthIndex(date);
  }

  public TableColumn column() {
    return this == YEAR
        ? TableColumn.of(NUMBER, id(), "Year", "Año")
        : TableColumn.of(TEXT, id(), "Month", "Mes");
  }

  public Object cell(int period) {
    return this == YEAR
        ? period
        : Objects.requireNonNull(Dates.text(Dates.of(period / 12, period % 12 + 1, 0)));
  }

  /** Some periods in order, with the empty ones between them. */
  public List<Integer> axis(Collection<Integer> periods) {
    List<Integer> axis = new ArrayList<>();
    for (int period : new TreeSet<>(periods).tailSet(Dates.UNKNOWN, false)) {
      int next = axis.isEmpty() ? period : axis.get(axis.size() - 1) + 1;
      IntStream.rangeClosed(period - next <= MAX_GAP ? next : period, period).forEach(axis::add);
    }
    return axis;
  }

  /** Says in a table's note what its axis lacks: the long gaps, and the games with no period. */
  public void noteOmissions(Table table, List<Integer> axis, long undated) {
    List<String> gaps =
        IntStream.range(1, axis.size())
            .filter(index -> axis.get(index) > axis.get(index - 1) + 1)
            .mapToObj(index -> cell(axis.get(index - 1) + 1) + " – " + cell(axis.get(index) - 1))
            .toList();
    if (!gaps.isEmpty()) {
      table.noting(
          "Skipped, for having no games: {0}.",
          "Se saltan, por no tener partidas: {0}.", String.join(", ", gaps));
    }
    if (undated > 0 && this == YEAR) {
      table.noting("Games with no year: {0}.", "Partidas sin año: {0}.", Counts.number(undated));
    } else if (undated > 0) {
      table.noting("Games with no month: {0}.", "Partidas sin mes: {0}.", Counts.number(undated));
    }
  }

  public static Phrase absence() {
    return new Phrase(
        "The games counted here have no dates.", "Las partidas contadas aquí no tienen fecha.");
  }
}
