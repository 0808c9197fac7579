package escaque.input;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * What a run of splits held. A task cannot know where in the file its split is, so games, lines and
 * offsets count from the split's start, and the extent of the splits before it is added afterwards.
 *
 * @param lines line ends, or the rows of a table
 * @param bytes bytes of text, after unpacking; none for a table, whose offsets count from each row
 * @param damage the first of each kind
 * @param skipped what was found, only once it was unpacked, not to be read
 */
public record Extent(
    long games, long lines, long bytes, List<Damage> damage, List<SkippedFile> skipped)
    implements Serializable {
  public static final Extent EMPTY = new Extent(0, 0, 0, List.of());

  public Extent(long games, long lines, long bytes, List<Damage> damage) {
    this(games, lines, bytes, damage, List.of());
  }

  /** This run and the split that follows it. */
  public Extent plus(Extent next) {
    List<Damage> all = new ArrayList<>(damage);
    for (Damage later : next.damage) {
      if (all.stream().noneMatch(earlier -> earlier.kind() == later.kind())) {
        all.add(new Damage(later.kind(), later.line() == 0 ? 0 : lines + later.line()));
      }
    }
    all.sort((one, other) -> one.kind().compareTo(other.kind()));
    List<SkippedFile> passed = new ArrayList<>(skipped);
    passed.addAll(next.skipped);
    return new Extent(
        games + next.games,
        lines + next.lines,
        bytes + next.bytes,
        List.copyOf(all),
        List.copyOf(passed));
  }
}
