package escaque.report.tally;

import escaque.analysis.tactics.Tactics;
import escaque.problem.Status;
import escaque.report.figures.GameTotals;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.store.rows.Rows;
import escaque.text.Phrase;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The counters of all the chosen sections. */
public final class Tallies implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final List<Status> LEFT_OUT =
      List.of(Status.ILLEGAL, Status.CORRUPT, Status.UNSUPPORTED);

  private final EnumMap<Section, Tally> bySection = new EnumMap<>(Section.class);
  private final ArrayList<Tally> ofCounted = new ArrayList<>();
  private final @Nullable Tally quality;
  private final Counts leftOut = new Counts(1, LEFT_OUT.size());
  private long counted;
  private long duplicates;
  private transient @Nullable Replay replay;

  public Tallies(Set<Section> sections) {
    sections.forEach(section -> bySection.put(section, tallyOf(section)));
    quality = bySection.get(Section.QUALITY);
    ofCounted.addAll(bySection.values());
    ofCounted.remove(quality);
  }

  /** A view of these rows for the methods that follow; the namings are by source. */
  public ScannedGame over(Rows rows, IntFunction<String> namings) {
    if (replay == null) {
      replay = new Replay(bySection.containsKey(Section.TACTICS) ? new Tactics() : null);
    }
    return new ScannedGame(rows, replay, namings);
  }

  /** Counts a sound game that has been loaded. */
  public void count(ScannedGame game) {
    counted++;
    for (Tally tally : ofCounted) {
      tally.add(game);
    }
    inspect(game);
  }

  /** Accounts for a bad game, or for a further copy of a sound one. */
  public void leaveOut(ScannedGame game) {
    if (game.status().isSound()) {
      duplicates++;
    } else {
      leftOut.add(0, LEFT_OUT.indexOf(game.status()));
    }
    inspect(game);
  }

  public Tallies merge(Tallies other) {
    bySection.forEach(
        (section, tally) -> tally.merge(Objects.requireNonNull(other.bySection.get(section))));
    leftOut.merge(other.leftOut);
    counted += other.counted;
    duplicates += other.duplicates;
    return this;
  }

  public GameTotals totals() {
    return new GameTotals(
        counted, duplicates, leftOut.at(0, 0), leftOut.at(0, 1), leftOut.at(0, 2));
  }

  public List<Report.Chapter> chapters(Background background) {
    List<Report.Chapter> chapters = new ArrayList<>();
    Phrase none = new Phrase("There is no game to count.", "No hay ninguna partida que contar.");
    for (Tally tally : bySection.values()) {
      Report.Chapter chapter = tally.chapter(background);
      boolean isEmpty = (tally.equals(quality) ? totals().games() : counted) == 0;
      chapters.add(
          isEmpty ? new Report.Chapter(chapter.section(), chapter.tables(), none) : chapter);
    }
    return chapters;
  }

  private void inspect(ScannedGame game) {
    if (quality != null) {
      quality.add(game);
    }
  }

  private static Tally tallyOf(Section section) {
    return switch (section) {
      case OVERVIEW -> new Overview();
      case OPENINGS -> new Openings();
      case MATES -> new Mates();
      case ANNOTATIONS -> new Marks();
      case TACTICS -> new Motifs();
      case QUALITY -> new Quality();
    };
  }
}
