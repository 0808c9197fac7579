package escaque.report.tally;

import java.io.Serializable;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A short way to be mated from the usual start, move for move. */
public final class Trap implements Serializable, Comparable<Trap> {
  /** How many the report lists. */
  public static final int SHOWN = 20;

  static final int MAX_MOVES = 15;

  private static final long serialVersionUID = 1L;
  private static final Comparator<Trap> ORDER =
      Comparator.<Trap>comparingLong(trap -> -trap.players)
          .thenComparingLong(trap -> -trap.games)
          .thenComparing(Trap::moves);

  private final String moves;
  private final int pattern;
  private final HashSet<String> victims = new HashSet<>(2);
  private long players;
  private long games = 1;

  private Trap(String moves, int pattern, String victim) {
    this.moves = moves;
    this.pattern = pattern;
    if (!victim.isEmpty() && !victim.equals("?")) {
      victims.add(victim);
    }
  }

  /** The trap that a counted game shows, if any. */
  public static @Nullable Trap in(ScannedGame game) {
    if (game.length() > MAX_MOVES || !game.isMate() || !game.hasUsualStart()) {
      return null;
    }
    int main = Long.numberOfTrailingZeros(game.matePatterns());
    return new Trap(game.moves(), main, game.player(game.colorAt(game.plies())));
  }

  public String moves() {
    return moves;
  }

  public Trap merge(Trap other) {
    victims.addAll(other.victims);
    players = victims.size();
    games += other.games;
    return this;
  }

  /** Once all is merged: the trap without its victims' names, unless it caught only one player. */
  public List<Trap> summary() {
    victims.clear();
    return players > 1 ? List.of(this) : List.of();
  }

  int pattern() {
    return pattern;
  }

  long players() {
    return players;
  }

  long games() {
    return games;
  }

  @Override
  public int compareTo(Trap other) {
    return ORDER.compare(this, other);
  }
}
