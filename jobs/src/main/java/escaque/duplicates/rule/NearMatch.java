package escaque.duplicates.rule;

import escaque.people.PlayerName;
import escaque.rules.Color;
import escaque.store.schema.GameIds;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** What two long games that start alike are to each other, when they do not simply match. */
enum NearMatch {
  DIFFERENT,
  /** They may be one game, but may be two, or it is not known which copy is right. */
  DOUBTFUL,
  ONE_GAME;

  /** Shorter games are too often played again for a fault in a copy to be told from that. */
  static final int MIN_PLIES = 40;

  /** Two players do not play the same decisive game of this length twice. */
  private static final int DECISIVE_PLIES = 50;

  /** Known draws, and theory in which one game may stop, end before this. */
  private static final int BEYOND_THEORY_PLIES = 80;

  /**
   * Games whose index keys agree share more half-moves than this, so fewer means a hash collision.
   */
  private static final int ALIKE_PLIES = 24;

  static NearMatch of(Copy one, Copy other) {
    int plies = Math.min(one.field(Copy.PLIES), other.field(Copy.PLIES));
    boolean hasOneAddress = one.shares(Copy.LINK, other);
    if (plies < MIN_PLIES
        || one.contradicts(Copy.LINK, other)
        || one.contradicts(Copy.TIME, other)
        || !(hasOneAddress || (one.isNamed() && other.isNamed()))) {
      return DIFFERENT;
    }
    int shared = MoveTrail.shared(one.trail(), other.trail());
    if (shared < ALIKE_PLIES || !bothSides(one, other, NearMatch::surnamesAgree)) {
      return DIFFERENT;
    }
    boolean isMisplaced =
        IntStream.rangeClosed(Copy.ROUND, Copy.YEAR).anyMatch(fact -> one.contradicts(fact, other));
    boolean resultsDiffer = one.contradicts(Copy.RESULT, other);
    boolean isCut = one.field(Copy.PLIES) != other.field(Copy.PLIES);
    if (shared < plies || (!isCut && one.fingerprint() != other.fingerprint())) {
      return isMisplaced || resultsDiffer ? DIFFERENT : DOUBTFUL;
    } else if (!bothSides(one, other, NearMatch::namesAgree)) {
      return DOUBTFUL;
    } else if (hasOneAddress && !isMisplaced && !resultsDiffer) {
      return ONE_GAME;
    }
    boolean isSure =
        (one.isBetweenPeople() || other.isBetweenPeople())
            && !mayBeReplayed(one, other)
            && plies >= pliesNeeded(one, other, isCut, isMisplaced, resultsDiffer);
    return isSure ? ONE_GAME : DOUBTFUL;
  }

  /** The more is wrong with the tags, the more the moves must show. */
  private static int pliesNeeded(
      Copy one, Copy other, boolean isCut, boolean isMisplaced, boolean resultsDiffer) {
    boolean isDraw = one.isDraw() || other.isDraw();
    boolean hasOneRound = one.shares(Copy.ROUND, other) && !one.contradicts(Copy.SUBROUND, other);
    if (resultsDiffer) {
      return isCut ? Integer.MAX_VALUE : isMisplaced ? BEYOND_THEORY_PLIES : DECISIVE_PLIES;
    } else if (isMisplaced) {
      boolean isSlip = hasOneRound && Math.abs(one.field(Copy.YEAR) - other.field(Copy.YEAR)) <= 1;
      return isSlip || !(isDraw || isCut) ? DECISIVE_PLIES : BEYOND_THEORY_PLIES;
    } else if (!isCut || (hasOneRound && one.shares(Copy.YEAR, other))) {
      return MIN_PLIES;
    }
    return isDraw ? BEYOND_THEORY_PLIES : DECISIVE_PLIES;
  }

  /** Programs repeat whole games in a match, and not all have a version in their name. */
  private static boolean mayBeReplayed(Copy one, Copy other) {
    return (one.contradicts(Copy.ROUND, other) || one.contradicts(Copy.SUBROUND, other))
        && GameIds.source(one.id()) == GameIds.source(other.id())
        && !one.contradicts(Copy.EVENT, other)
        && bothSides(one, other, (own, its) -> own.equals(its) && own.indexOf(',') < 0);
  }

  private static boolean bothSides(Copy one, Copy other, BiPredicate<String, String> test) {
    return test.test(one.nameText(Color.WHITE), other.nameText(Color.WHITE))
        && test.test(one.nameText(Color.BLACK), other.nameText(Color.BLACK));
  }

  private static boolean surnamesAgree(String one, String other) {
    if (one.equals(other)) {
      return true;
    }
    PlayerName own = PlayerName.of(one);
    PlayerName its = PlayerName.of(other);
    return own.words().contains(its.surname()) || its.words().contains(own.surname());
  }

  private static boolean namesAgree(String one, String other) {
    return one.equals(other) || PlayerName.mayBeOne(one, other);
  }
}
