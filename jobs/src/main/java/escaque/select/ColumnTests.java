package escaque.select;

import escaque.analysis.Speed;
import escaque.analysis.Speeds;
import escaque.pgn.score.Tags;
import escaque.store.rows.Bounds;
import escaque.store.rows.Row;
import escaque.store.rows.RowGroup;
import escaque.store.schema.Column;
import java.time.LocalDate;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.Predicate;

/** The tests that know which row groups or tags cannot pass them. */
final class ColumnTests {
  private ColumnTests() {}

  record Ratings(Range range) implements TagTest {
    @Override
    public BooleanSupplier on(Row row) {
      IntSupplier white = row.integer(Column.WHITE_ELO, -1);
      IntSupplier black = row.integer(Column.BLACK_ELO, -1);
      return () -> range.holds(white.getAsInt()) && range.holds(black.getAsInt());
    }

    @Override
    public boolean mayPassIn(RowGroup group) {
      return group.whiteElo().overlaps(range.low(), range.high())
          && group.blackElo().overlaps(range.low(), range.high());
    }
  }

  /** In moves, as a score numbers them: White's last move counts though Black did not reply. */
  record Length(Range range) implements RowTest {
    @Override
    public BooleanSupplier on(Row row) {
      IntSupplier plies = row.integer(Column.PLIES, 0);
      return () -> range.holds(moves(plies.getAsInt()));
    }

    @Override
    public boolean mayPassIn(RowGroup group) {
      return new Bounds(moves(group.plies().min()), moves(group.plies().max()))
          .overlaps(range.low(), range.high());
    }

    private static int moves(int plies) {
      return (plies + 1) / 2;
    }
  }

  /** Days as YYYYMMDD. A game with a partial date passes if every day that it may mean does. */
  record Period(int first, int last) implements TagTest {
    private static final int UNKNOWN = Integer.MIN_VALUE;

    @Override
    public BooleanSupplier on(Row row) {
      IntSupplier years = row.integer(Column.YEAR, 0);
      IntSupplier months = row.integer(Column.MONTH, 0);
      IntSupplier dates = row.integer(Column.DATE, UNKNOWN);
      return () -> {
        int year = 10_000 * years.getAsInt();
        int month = 100 * months.getAsInt();
        int date = dates.getAsInt();
        int day = date == UNKNOWN ? 0 : LocalDate.ofEpochDay(date).getDayOfMonth();
        return year > 0
            && year + Math.max(month, 100) + Math.max(day, 1) >= first
            && year + (month == 0 ? 1200 : month) + (day == 0 ? 31 : day) <= last;
      };
    }

    @Override
    public boolean mayPassIn(RowGroup group) {
      // The bounds store a bare year as YYYY0000, which is 101 below its first of January.
      return group.dates().overlaps(first - 101, last);
    }
  }

  record AnySpeed(List<Speed> speeds) implements TagTest {
    @Override
    public BooleanSupplier on(Row row) {
      return row.meaning(
              Column.SPEED, id -> speeds.stream().anyMatch(speed -> speed.id().equals(id)))
          ::get;
    }

    @Override
    public Predicate<Tags> onTags() {
      Speeds finder = new Speeds();
      return tags -> finder.mayBeAnyOf(speeds, tags);
    }
  }
}
