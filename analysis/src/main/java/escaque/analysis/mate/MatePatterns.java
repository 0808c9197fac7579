package escaque.analysis.mate;

import escaque.pgn.Game;
import escaque.rules.Position;
import escaque.rules.Squares;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names checkmates. A set of patterns is a long in which bit n is the nth of {@link #ALL}. */
public final class MatePatterns {
  /** Every pattern. Of those that fit a mate, the first is its main name. */
  public static final List<MatePattern> ALL =
      join(
          Stream.of(
              OpeningMates.ALL,
              Combinations.ALL,
              ElementaryMates.ALL,
              KnightMates.ALL,
              BishopMates.ALL,
              RookMates.ALL,
              QueenMates.ALL,
              GeneralMates.ALL,
              LastMoveMates.ALL,
              ProblemMates.ALL));

  private MatePatterns() {}

  public static @Nullable MatePattern byId(String id) {
    return ALL.stream().filter(pattern -> pattern.id().equals(id)).findAny().orElse(null);
  }

  /** The patterns of a set, the main one first. */
  public static List<MatePattern> in(long patterns) {
    List<MatePattern> list = new ArrayList<>(Long.bitCount(patterns));
    for (long rest = patterns; rest != 0; rest &= rest - 1) {
      list.add(ALL.get(Long.numberOfTrailingZeros(rest)));
    }
    return list;
  }

  /** The set of the patterns that fit a game which ends in checkmate. */
  public static long of(Game game) {
    Position end = game.end();
    int king = end.king(end.turn());
    long file = Geometry.edgeFile(king);
    long rank = Geometry.edgeRank(king);
    long patterns = 0;
    for (long rest = end.checkers(); rest != 0; rest = Squares.withoutFirst(rest)) {
      patterns |= fitting(new Mate(game, Squares.first(rest), file != 0 ? file : rank));
      if (file != 0 && rank != 0) {
        patterns |= fitting(new Mate(game, Squares.first(rest), rank));
      }
    }
    return patterns;
  }

  /** The role of the piece that checks; in a double check, of the one that moved. */
  public static int matingRole(Game game) {
    long checkers = game.end().checkers();
    long moved = checkers & new History(game).justMoved();
    return game.end().roleAt(Squares.first(moved != 0 ? moved : checkers));
  }

  /** A shift by 64 wraps around, so a 65th pattern would be taken for the first. */
  static List<MatePattern> join(Stream<List<MatePattern>> kinds) {
    List<MatePattern> all = kinds.flatMap(List::stream).toList();
    if (all.size() > Long.SIZE) {
      throw new IllegalStateException("a long cannot hold a set of " + all.size() + " patterns");
    }
    return all;
  }

  private static long fitting(Mate mate) {
    long patterns = 0;
    for (int index = 0; index < ALL.size(); index++) {
      patterns |= ALL.get(index).fits(mate) ? 1L << index : 0;
    }
    return patterns;
  }
}
