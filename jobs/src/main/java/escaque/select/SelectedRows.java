package escaque.select;

import escaque.analysis.search.Match;
import escaque.rules.Color;
import escaque.store.rows.Rows;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Steps through the rows of a slice that pass the filters. */
public final class SelectedRows implements Closeable {
  private final Rows rows;
  private final Selection.Rules rules;
  private final RowFilter tags;
  private final RowFilter filter;
  private final IntSupplier side;
  private final BooleanSupplier where;

  SelectedRows(Rows rows, Selection.Rules rules) {
    this.rows = rows;
    this.rules = rules;
    this.tags = new RowFilter(rules.tagTests(), List.of(), rows);
    this.filter = new RowFilter(rules.tests(), rules.searches(), rows);
    IntSupplier ownSide = Player.sideOrWhite(rules.player(), rows);
    this.side =
        () -> {
          int byCopy = sideByCopy();
          return byCopy == Player.ABSENT ? ownSide.getAsInt() : byCopy;
        };
    SqlCondition sql = rules.where();
    this.where = sql == null ? () -> true : sql.on(rows, this::isDuplicate, side);
  }

  /** The columns, which are those of the current game. */
  public Rows rows() {
    return rows;
  }

  public boolean next() {
    return next(id -> true);
  }

  /** Goes on to the next row that passes, and tries the filters only on those with these ids. */
  public boolean next(LongPredicate ids) {
    while (rows.next()) {
      if (ids.test(rows.id())
          && (rules.hidden().isEmpty() || !rules.hidden().get(rows.sourceId()))
          && (tags.passesTests() || sideByCopy() != Player.ABSENT)
          && filter.passesTests()
          && where.getAsBoolean()
          && filter.passesSearches()) {
        return true;
      }
    }
    return false;
  }

  /** Whether another copy counts in this game's place. */
  public boolean isDuplicate() {
    return !rules.keepsDuplicates() && rows.isDuplicate();
  }

  /** Whether statistics count this game: it is sound, and no copy. */
  public boolean counts() {
    return rows.isSound() && !isDuplicate();
  }

  /** The {@link Color} of the filters' player, or White if they name none. */
  public int side() {
    return side.getAsInt();
  }

  /** Where the last of the filters' searches found this game; null if they have none. */
  public @Nullable Match match() {
    return filter.match();
  }

  private int sideByCopy() {
    return rules.foundByCopies().sideIn(rows.id());
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
