package escaque.select;

import escaque.rules.Color;
import escaque.spark.Engine;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A slice, and what a task needs to know of the selection to read it.
 *
 * @param chosen the games that pass the filters; null for all
 * @param asBlack the games in which the filters' player has Black
 */
public record Portion(Slice slice, @Nullable GameSet chosen, GameSet duplicates, GameSet asBlack)
    implements Serializable {
  private static final int TASKS_PER_CORE = 4;
  private static final int MAX_SLICES_IN_TASK = 32;

  /** Slices with none of the games are left out. */
  static List<Portion> of(List<Slice> slices, @Nullable GameSet games) {
    GameSet none = new GameSet();
    return slices.stream()
        .map(slice -> new Portion(slice, games == null ? null : games.within(slice), none, none))
        .filter(portion -> portion.games() > 0)
        .toList();
  }

  /** How many tasks should share a job whose results are small. */
  public static int tasksFor(List<Portion> portions) {
    int tasks =
        Math.max(TASKS_PER_CORE * Engine.parallelism(), portions.size() / MAX_SLICES_IN_TASK);
    return Math.min(tasks, portions.size());
  }

  /** Whether the row with this id passes the filters. */
  public boolean contains(long id) {
    return chosen == null || chosen.contains(id);
  }

  public boolean isDuplicate(long id) {
    return duplicates.contains(id);
  }

  /** Whether statistics count the current row: it passes the filters, is sound and is no copy. */
  public boolean counts(Rows rows) {
    return contains(rows.id()) && rows.isSound() && !isDuplicate(rows.id());
  }

  public boolean playerHasBlack(long id) {
    return asBlack.contains(id);
  }

  /** The colour of the filters' player, or White if they name none. */
  public int side(long id) {
    return playerHasBlack(id) ? Color.BLACK : Color.WHITE;
  }

  Portion knowing(GameSet allDuplicates, GameSet allAsBlack) {
    return new Portion(slice, chosen, allDuplicates.within(slice), allAsBlack.within(slice));
  }

  public long games() {
    return chosen == null ? slice.rows() : chosen.size();
  }
}
