package escaque.report.explorer;

import escaque.analysis.opening.OccupancyFilter;
import escaque.report.game.ReportedGame;
import escaque.rules.Move;
import escaque.rules.Position;
import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The positions that the explorer counts, numbered from 0: the commonest of a sample, with the
 * moves that the sample plays in them, and then the positions that those moves lead to.
 */
public final class ExplorerPositions implements Serializable {
  /** In half-moves. */
  static final int DEPTH = 20;

  static final int ABSENT = -1;

  private static final long serialVersionUID = 1L;
  private static final int WITH_MOVES = 1200;

  /** A key has its low bits clear, which is room for the depth of a visit. */
  private static final int DEPTH_BITS = 5;

  private static final int DEPTH_MASK = (1 << DEPTH_BITS) - 1;

  private final HashMap<Long, Integer> numbers = new HashMap<>();

  /** Moves are numbered too. Those of position n run from entry n of this to entry n + 1. */
  private final int[] firstMoves;

  private final int[] moves;
  private final int[] destinations;

  /** Spares most of the other positions their replay. */
  private final OccupancyFilter occupancyFilter;

  /** Each position of each sampled game in turn, with the move played there, if any. */
  private static final class Visits {
    final long[] keys;
    final long[] occupancies;
    final int[] moves;

    Visits(List<int[]> beginnings) {
      keys = new long[beginnings.stream().mapToInt(beginning -> beginning.length).sum()];
      occupancies = new long[keys.length];
      moves = new int[keys.length];
      Position position = Position.initial();
      int visit = 0;
      for (int[] beginning : beginnings) {
        position.reset();
        for (int ply = 0; ply < beginning.length; ply++, visit++) {
          keys[visit] = key(position, beginning[0]) | ply;
          occupancies[visit] = position.occupied();
          if (ply + 1 < beginning.length) {
            moves[visit] = beginning[ply + 1];
            position.play(moves[visit]);
          }
        }
      }
    }

    long keyAt(int visit) {
      return keys[visit] & ~DEPTH_MASK;
    }
  }

  public ExplorerPositions(OpeningSample sample) {
    Visits visits = new Visits(sample.beginnings());
    numberCommonest(visits.keys.clone());
    List<TreeMap<Integer, Integer>> visitByMove =
        Stream.generate(TreeMap<Integer, Integer>::new).limit(numbers.size()).toList();
    Set<Long> occupancies = new HashSet<>();
    for (int visit = 0; visit < visits.keys.length; visit++) {
      Integer number = numbers.get(visits.keyAt(visit));
      if (number != null) {
        occupancies.add(visits.occupancies[visit]);
        if (visits.moves[visit] != Move.NONE) {
          visitByMove.get(number).put(visits.moves[visit], visit);
        }
      }
    }
    firstMoves = new int[visitByMove.size() + 1];
    moves = new int[visitByMove.stream().mapToInt(Map::size).sum()];
    destinations = new int[moves.length];
    int index = 0;
    for (int number = 0; number < visitByMove.size(); number++) {
      for (int visit : visitByMove.get(number).values()) {
        moves[index] = visits.moves[visit];
        numbers.putIfAbsent(visits.keyAt(visit + 1), numbers.size());
        destinations[index++] = numberOf(visits.keyAt(visit + 1));
        occupancies.add(visits.occupancies[visit + 1]);
      }
      firstMoves[number + 1] = index;
    }
    occupancyFilter = new OccupancyFilter(occupancies);
  }

  /** How many of a game's half-moves the explorer follows. */
  static int depthOf(ReportedGame game) {
    return game.start().isInitial() ? Math.min(DEPTH, game.plies()) : 0;
  }

  /** The number of a position as it is seen from one side, or {@link #ABSENT}. */
  int numberOf(Position position, int side) {
    return numberOf(key(position, side));
  }

  /** False if no position with these occupied squares is among them. */
  boolean mayHave(long occupied) {
    return occupancyFilter.mayHave(occupied);
  }

  int moveCount() {
    return moves.length;
  }

  /** The numbers of a position's moves. */
  IntStream movesOf(int position) {
    return hasMoves(position)
        ? IntStream.range(firstMoves[position], firstMoves[position + 1])
        : IntStream.empty();
  }

  /** The number of a {@link Move} in a position, or {@link #ABSENT}. */
  int numberOfMove(int position, int move) {
    return hasMoves(position)
        ? Math.max(
            ABSENT,
            Arrays.binarySearch(moves, firstMoves[position], firstMoves[position + 1], move))
        : ABSENT;
  }

  int move(int number) {
    return moves[number];
  }

  int destination(int moveNumber) {
    return destinations[moveNumber];
  }

  private boolean hasMoves(int position) {
    return position != ABSENT && position + 1 < firstMoves.length;
  }

  private int numberOf(long key) {
    return numbers.getOrDefault(key, ABSENT);
  }

  /** A player has a repertoire with each colour, so each side sees a position apart. */
  private static long key(Position position, int side) {
    return (position.hash() ^ -side) & ~DEPTH_MASK;
  }

  private void numberCommonest(long[] visits) {
    Arrays.sort(visits);
    // A rank sorts by falling frequency, then by depth, and ends in the place of the key.
    long[] ranks = new long[visits.length];
    int positions = 0;
    int end = 0;
    while (end < visits.length) {
      int start = end;
      while (end < visits.length && (visits[end] | DEPTH_MASK) == (visits[start] | DEPTH_MASK)) {
        end++;
      }
      long order = (long) (start - end) << DEPTH_BITS | (visits[start] & DEPTH_MASK);
      ranks[positions++] = order << Integer.SIZE | start;
    }
    Arrays.sort(ranks, 0, positions);
    for (int rank = 0; rank < Math.min(WITH_MOVES, positions); rank++) {
      numbers.put(visits[(int) ranks[rank]] & ~DEPTH_MASK, rank);
    }
  }
}
