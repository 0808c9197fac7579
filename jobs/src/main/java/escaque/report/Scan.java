package escaque.report;

import escaque.report.explorer.FirstMoves;
import escaque.report.figures.Section;
import escaque.report.tally.ScannedGame;
import escaque.report.tally.Tallies;
import escaque.report.tally.Trap;
import escaque.rules.Color;
import escaque.select.Portion;
import escaque.store.Rows;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A task's one pass over its rows. It yields as it goes whatever grows with their number. */
final class Scan implements Iterator<Scan.Yield> {
  /** What one portion gave; the task's last also has the counters of them all. */
  record Yield(
      FirstMoves firstMoves, Sealed<ArrayList<Trap>> traps, @Nullable Sealed<Tallies> tallies)
      implements Serializable {}

  private final Iterator<Portion> portions;
  private final Set<Section> sections;
  private final Map<Integer, String> namings;
  private final Tallies tallies;

  Scan(Iterator<Portion> portions, Set<Section> sections, Map<Integer, String> namings) {
    this.portions = portions;
    this.sections = sections;
    this.namings = namings;
    this.tallies = new Tallies(sections);
  }

  @Override
  public boolean hasNext() {
    return portions.hasNext();
  }

  @Override
  public Yield next() {
    Portion portion = portions.next();
    FirstMoves firstMoves = new FirstMoves();
    Map<String, Trap> traps = new HashMap<>();
    boolean wantsExplorer = sections.contains(Section.OPENINGS);
    boolean wantsTraps = sections.contains(Section.MATES);
    try (Rows rows = portion.slice().open()) {
      ScannedGame game = tallies.over(rows, source -> Objects.requireNonNull(namings.get(source)));
      while (rows.next()) {
        long id = rows.id();
        if (!portion.contains(id)) {
          continue;
        }
        if (!rows.isSound() || portion.isDuplicate(id)) {
          tallies.leaveOut(game);
          continue;
        }
        tallies.count(game, portion.playerHasBlack(id) ? Color.BLACK : Color.WHITE);
        if (wantsExplorer) {
          firstMoves.add(game);
        }
        Trap trap = wantsTraps ? Trap.in(game) : null;
        if (trap != null) {
          traps.merge(trap.moves(), trap, Trap::merge);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Yield(
        firstMoves.trimmed(),
        new Sealed<>(new ArrayList<>(traps.values())),
        hasNext() ? null : new Sealed<>(tallies));
  }
}
