package escaque.rules;

/**
 * A piece of some role arriving on some square, as an int that indexes one cache line of facts.
 * Which piece moves cannot be predicted, so replay looks these up where it would otherwise branch.
 */
final class Arrival {
  private static final int TO_SHIFT = 3;
  private static final int ROLE_SHIFT = 9;
  private static final int MASK = 0xff8;

  // The first four entries of a line are origins, by colour and by whether the move captures.
  private static final int MOVE_BITS = 4;
  private static final int ROLE_BITS = 5;

  private static final long[] FACTS = new long[8 << ROLE_SHIFT];

  static {
    for (int role = Role.NONE; role <= Role.KING; role++) {
      for (int to = 0; to < 64; to++) {
        int line = of(role, to);
        for (int color = Color.WHITE; color <= Color.BLACK; color++) {
          long attackers = Attacks.of(Color.opposite(color), role, to, 0);
          FACTS[line + 2 * color] = role == Role.PAWN ? pushOrigins(color, to) : attackers;
          FACTS[line + 2 * color + 1] = attackers;
        }
        FACTS[line + MOVE_BITS] = Move.arriving(role, to);
        for (int bit = 0; bit < 3; bit++) {
          FACTS[line + ROLE_BITS + bit] = Role.spread(role, bit);
        }
      }
    }
  }

  private Arrival() {}

  static int of(int role, int to) {
    return (role << ROLE_SHIFT | to << TO_SHIFT) & MASK;
  }

  static int ofMove(int move) {
    return (move >>> (Move.TO_SHIFT - TO_SHIFT)) & MASK;
  }

  /** Where the piece can come from on an empty board; {@code captures} is 1 or 0. */
  static long origins(int arrival, int color, int captures) {
    return FACTS[(arrival + 2 * color + captures) & (FACTS.length - 1)];
  }

  /** The bits of a {@link Move} that role and target decide. */
  static int moveBits(int arrival) {
    return (int) FACTS[arrival + MOVE_BITS];
  }

  /** {@link Role#spread} of the role. */
  static long roleBit(int arrival, int bit) {
    return FACTS[arrival + ROLE_BITS + bit];
  }

  private static long pushOrigins(int color, int to) {
    int ranksAdvanced = Math.abs(Square.rank(to) - Color.homeRank(color));
    int step = Color.pawnStep(color);
    long single = ranksAdvanced > 1 ? Squares.of(to - step) : 0;
    return ranksAdvanced == 3 ? single | Squares.of(to - 2 * step) : single;
  }
}
