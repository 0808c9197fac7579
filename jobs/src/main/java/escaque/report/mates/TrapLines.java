package escaque.report.mates;

import escaque.report.counter.GameList;
import escaque.report.game.ReportScope;
import escaque.report.game.ReportedGame;
import escaque.report.mates.TrapGames.TrapLine;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Counts the victims of each line in one partition of the {@link TrapGames}. */
public final class TrapLines {
  private final ReportScope scope;
  private final Map<TrapLine, Victims> lines = new HashMap<>();

  /** The games of one line, with eight bytes for each victim, since millions may share it. */
  private static final class Victims {
    final GameList games = new GameList();
    long[] people = new long[1];
    int count;

    void add(long person) {
      if (count == people.length) {
        people = Arrays.copyOf(people, 2 * count);
      }
      people[count++] = person;
    }

    long distinct() {
      Arrays.sort(people, 0, count);
      return IntStream.range(0, count)
          .filter(at -> people[at] != TrapGames.NOBODY && (at == 0 || people[at] != people[at - 1]))
          .count();
    }
  }

  public TrapLines(ReportScope scope) {
    this.scope = scope;
  }

  public void add(TrapGames.Block block) throws IOException {
    TrapGames.unpack(
        block,
        game -> {
          Victims victims = lines.computeIfAbsent(game.line(), line -> new Victims());
          victims.add(game.victim());
          victims.games.add(game.place(), scope.listsAllGames());
        });
  }

  /** The lines that caught two people, or that caught the player of a report twice. */
  public Traps traps() {
    Traps traps = new Traps();
    lines.forEach(
        (line, victims) -> {
          if (victims.count > 1) {
            long players = victims.distinct();
            if (players > 1 || line.party() == ReportedGame.OPPONENT) {
              traps.add(line, players, victims.games);
            }
          }
        });
    return traps;
  }
}
