package escaque.report;

import escaque.report.explorer.Beginning;
import escaque.report.explorer.Sample;
import escaque.report.figures.Section;
import escaque.report.tally.ScannedGame;
import escaque.report.tally.Tallies;
import escaque.report.tally.Trap;
import escaque.select.Portion;
import escaque.store.rows.Rows;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A task's one pass over its rows. It yields as it goes whatever grows with their number. */
final class Scan implements Iterator<Scan.Yield> {
  private static final int ROWS_IN_YIELD = 10_000;

  /**
   * What some rows gave; the task's last also has the counters of them all.
   *
   * @param beginnings those of the counted games, as {@link Beginning} packs them
   */
  @SuppressWarnings("ArrayRecordComponent") // It only carries them to a later job.
  record Yield(
      Sealed<ArrayList<Trap>> traps, byte[] beginnings, @Nullable Sealed<Counters> counters)
      implements Serializable {}

  /** The tallies, and blocks with the beginnings of the explorer's sample. */
  record Counters(Tallies tallies, ArrayList<byte[]> sampled) implements Serializable {
    Counters(Set<Section> sections) {
      this(new Tallies(sections), new ArrayList<>());
    }

    Counters merge(Counters other) {
      tallies.merge(other.tallies);
      sampled.addAll(other.sampled);
      return this;
    }
  }

  private record Reading(Portion portion, Rows rows, ScannedGame game) {}

  private final Iterator<Portion> portions;
  private final boolean wantsExplorer;
  private final boolean wantsTraps;
  private final Map<Integer, String> namings;
  private final Sample sample;
  private final Counters counters;
  private final Map<String, Trap> traps = new HashMap<>();
  private final Utf8Buffer beginnings = new Utf8Buffer();
  private final Utf8Buffer sampled = new Utf8Buffer();
  private @Nullable Reading reading;

  Scan(
      Iterator<Portion> portions,
      Set<Section> sections,
      Map<Integer, String> namings,
      Sample sample) {
    this.portions = portions;
    this.wantsExplorer = sections.contains(Section.OPENINGS);
    this.wantsTraps = sections.contains(Section.MATES);
    this.namings = namings;
    this.sample = sample;
    this.counters = new Counters(sections);
  }

  @Override
  public boolean hasNext() {
    return reading != null || portions.hasNext();
  }

  @Override
  public Yield next() {
    traps.clear();
    beginnings.clear();
    Reading current = reading != null ? reading : open(portions.next());
    reading = null;
    try {
      reading = readSome(current) ? current : null;
    } finally {
      if (reading == null) {
        IOUtils.closeQuietly(current.rows());
      }
    }
    if (!hasNext()) {
      counters.sampled().add(sampled.toByteArray());
    }
    return new Yield(
        new Sealed<>(new ArrayList<>(traps.values())),
        beginnings.toByteArray(),
        hasNext() ? null : new Sealed<>(counters));
  }

  private Reading open(Portion portion) {
    try {
      Rows rows = portion.slice().open();
      return new Reading(
          portion,
          rows,
          counters.tallies().over(rows, source -> Objects.requireNonNull(namings.get(source))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** False if the rows have run out. */
  private boolean readSome(Reading from) {
    for (int row = 0; row < ROWS_IN_YIELD; row++) {
      if (!from.rows().next()) {
        return false;
      }
      take(from.portion(), from.rows(), from.game());
    }
    return true;
  }

  private void take(Portion portion, Rows rows, ScannedGame game) {
    if (!portion.counts(rows)) {
      if (portion.contains(rows.id())) {
        counters.tallies().leaveOut(game);
      }
      return;
    }
    game.load(portion.side(rows.id()));
    counters.tallies().count(game);
    if (wantsExplorer) {
      Beginning.append(game, beginnings);
      if (sample.includes(rows.id())) {
        Beginning.append(game, sampled);
      }
    }
    Trap trap = wantsTraps ? Trap.in(game) : null;
    if (trap != null) {
      traps.merge(trap.moves(), trap, Trap::merge);
    }
  }
}
