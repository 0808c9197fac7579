package escaque.analysis.tactics;

import escaque.rules.Attacks;
import escaque.rules.Castling;
import escaque.rules.Color;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Square;
import escaque.rules.Squares;

/**
 * Plays the moves of a game and names each one's {@link Motif}s. It allocates nothing; keep one for
 * each thread, and {@link #reset} it before each game.
 */
public final class Tactics {
  private static final int ATTACK = Motif.ATTACK.bit();

  /** Once the king is mated, nothing else is threatened. */
  private static final int THREATS =
      ATTACK
          | Motif.FORK.bit()
          | Motif.SKEWER.bit()
          | Motif.RELATIVE_PIN.bit()
          | Motif.DEFENCE.bit();

  /** The motifs that follow from the moved piece's targets. */
  private static final int BY_TARGETS = ATTACK | Motif.DEFENCE.bit() | Motif.FORK.bit();

  /**
   * The motifs that need a look behind a slider's targets, or along the lines that a move opens.
   */
  private static final int BY_LINES =
      ATTACK
          | Motif.DEFENCE.bit()
          | Motif.ABSOLUTE_PIN.bit()
          | Motif.RELATIVE_PIN.bit()
          | Motif.SKEWER.bit()
          | Motif.DISCOVERED_ATTACK.bit();

  private final PieceSets board = new PieceSets();
  private final Replies replies = new Replies(board);
  private final PinsAndSkewers pinsAndSkewers = new PinsAndSkewers(replies);

  /** The men that the latest move newly threatens to win. */
  private long threatened;

  private long occupiedBefore;

  private int wanted = ~0;

  public void reset() {
    resetFor(~0);
  }

  /** Like {@link #reset}, but the game's moves are searched only for this set of motifs. */
  public void resetFor(int motifs) {
    threatened = 0;
    wanted = motifs;
  }

  /** Plays a legal move, and gives its motifs as a set. */
  public int play(Position position, int move) {
    long checkersBefore = position.checkers();
    long moversBefore = position.ours();
    long endangered = threatened;
    occupiedBefore = position.occupied();
    threatened = 0;
    position.play(move);
    if (Move.isPass(move)) {
      return 0;
    }
    board.look(position);
    long moved = board.movers & ~moversBefore;
    int motifs;
    if (Move.isSpecial(move)) {
      moved |= Move.isCastling(move) ? rookOfCastling(move) : 0;
      motifs = bySpecialMove(move, moved);
    } else {
      motifs =
          byMovedPiece(move, Move.role(move), Move.from(move), Move.to(move))
              | byOpenedLines(Move.from(move), moved);
    }
    motifs |= (int) Squares.ifAny(threatened) & ATTACK;
    if (checkersBefore != 0) {
      motifs |= replyToCheck(position, move, checkersBefore).bit();
    }
    if (wants(Motif.DEFENCE.bit())
        && (endangered & board.movers) != 0
        && defends(endangered & board.movers, moved)) {
      motifs |= Motif.DEFENCE.bit();
    }
    return wanted & (position.isCheck() ? withCheck(position, moved, motifs) : motifs);
  }

  private boolean wants(int motifs) {
    return (wanted & motifs) != 0;
  }

  /** Where the rook lands, if it moves at all. In Chess960 that may be where the king stood. */
  private static long rookOfCastling(int move) {
    return Squares.of(Castling.rookTarget(Move.from(move), Move.to(move)))
        & ~Squares.of(Move.to(move));
  }

  private int bySpecialMove(int move, long moved) {
    boolean castles = Move.isCastling(move);
    // In castling, the rook is the piece that matters.
    int from = castles ? Move.to(move) : Move.from(move);
    int to = castles ? Castling.rookTarget(Move.from(move), from) : Move.to(move);
    int motifs = kindOf(move) | byMovedPiece(move, board.position.roleAt(to), from, to);
    for (long rest = occupiedBefore & ~board.occupied; rest != 0; rest &= rest - 1) {
      motifs |= byOpenedLines(Squares.first(rest), moved | Squares.of(to));
    }
    return motifs;
  }

  private static int kindOf(int special) {
    if (Move.isCastling(special)) {
      return (Move.isShortCastling(special) ? Motif.SHORT_CASTLING : Motif.LONG_CASTLING).bit();
    }
    if (Move.isEnPassant(special)) {
      return Motif.EN_PASSANT.bit();
    }
    boolean isUnder = Move.promotion(special) != Role.QUEEN;
    return Motif.PROMOTION.bit() | (isUnder ? Motif.UNDERPROMOTION.bit() : 0);
  }

  private static int withCheck(Position position, long moved, int others) {
    int motifs = others | Motif.CHECK.bit();
    if (Squares.count(position.checkers()) > 1) {
      motifs |= Motif.DOUBLE_CHECK.bit();
    }
    if ((position.checkers() & ~moved) != 0) {
      motifs |= Motif.DISCOVERED_CHECK.bit() | Motif.DISCOVERED_ATTACK.bit();
    }
    return (motifs & THREATS) != 0 && position.isCheckmate() ? motifs & ~THREATS : motifs;
  }

  private static Motif replyToCheck(Position position, int move, long checkers) {
    int to = Move.to(move);
    if (Squares.contains(checkers, Move.isEnPassant(move) ? Move.enPassantVictim(move) : to)) {
      return Motif.CAPTURE_OF_CHECKER;
    }
    if (Move.role(move) == Role.KING) {
      return Motif.FLIGHT;
    }
    boolean hitsBack =
        (Attacks.of(Color.opposite(position.turn()), position.roleAt(to), to, position.occupied())
                & checkers)
            != 0;
    return hitsBack ? Motif.ACTIVE_INTERPOSITION : Motif.PASSIVE_INTERPOSITION;
  }

  /** Notes the moved piece's new threats, and gives its forks, pins and skewers. */
  private int byMovedPiece(int move, int role, int from, int to) {
    if (!wants(BY_TARGETS | BY_LINES)) {
      return 0;
    }
    long lines = Reach.unblocked(board.mover(), role, to);
    long reach = lines;
    int motifs = 0;
    if (Squares.contains(board.sliders(), to)) {
      reach &= Attacks.queen(to, board.occupied);
      long partners = board.movers & board.position.slidersInLineWith(to);
      long screens = reach & (partners | (board.enemies & ~seenBefore(move, from, to)));
      long hidden = lines & ~reach & board.enemies;
      motifs = wants(BY_LINES) && (hidden & Squares.ifAny(screens)) != 0 ? behind(to, screens) : 0;
    }
    long targets = reach & board.enemies;
    // With no other use for them, targets matter only if they could be a fork's two.
    if (!wants(BY_TARGETS) || Squares.count(targets) < (wants(BY_TARGETS & BY_LINES) ? 1 : 2)) {
      return motifs;
    }
    long victims = winnable(to, targets);
    if (victims == 0 || Exchange.canBeTaken(board, to, 1)) {
      return motifs;
    }
    long earlier =
        Reach.of(
            board.mover(), Move.isCastling(move) ? role : Move.role(move), from, occupiedBefore);
    noteThreats(to, victims & ~earlier);
    long prongs = (victims & ~(earlier & board.pawns)) | (targets & board.kings);
    return isFork(to, prongs, earlier) ? motifs | Motif.FORK.bit() : motifs;
  }

  /** A piece that slides along a line sees what it saw, unless it takes what stood in the way. */
  private long seenBefore(int move, int from, int to) {
    long ahead = Attacks.ray(from, to) & ~Squares.ifAny(occupiedBefore & Squares.of(to));
    return Move.promotion(move) == Role.NONE ? Attacks.ray(to, from) | ahead : 0;
  }

  /**
   * Looks past some of the men that a slider reaches. It gives the pins and skewers of enemies, and
   * notes what can be won now that the slider backs up a partner.
   */
  private int behind(int slider, long screens) {
    long beyond =
        Attacks.queen(slider, board.occupied ^ screens) & ~Attacks.queen(slider, board.occupied);
    int motifs = 0;
    for (long rest = beyond & board.enemies; rest != 0; rest = Squares.withoutFirst(rest)) {
      int back = Squares.first(rest);
      int front = Squares.first(Attacks.between(slider, back) & screens);
      if (Squares.contains(board.enemies, front)) {
        motifs |= pinsAndSkewers.motif(board, slider, front, back);
      } else {
        noteThreats(slider, winnable(front, Squares.of(back)));
      }
    }
    return motifs;
  }

  /** Even a level exchange of the forking piece ends both threats. */
  private boolean isFork(int man, long prongs, long earlier) {
    return Squares.count(prongs) > 1
        && (prongs & ~earlier) != 0
        && board.position.enPassant() == 0
        && !Exchange.canBeTaken(board, man, 0)
        && replies.allLose(man, prongs, 0);
  }

  /** Notes the threats along the lines through a square just left, and gives their motifs. */
  private int byOpenedLines(int left, long moved) {
    if (!wants(BY_LINES)) {
      return 0;
    }
    int motifs = 0;
    // Most sliders in line with a square are on their own back rank, with no enemy to aim at.
    long rank = Squares.rank(Square.rank(left));
    long idle = rank & ~Squares.ifAny(rank & board.enemies);
    long sliders = board.position.slidersInLineWith(left) & board.movers & ~moved & ~idle;
    for (; sliders != 0; sliders = Squares.withoutFirst(sliders)) {
      int slider = Squares.first(sliders);
      long line = Attacks.ray(slider, left);
      long ownScreens = Attacks.between(slider, left) & board.movers;
      if ((line & board.enemies & ~Squares.ifAny(ownScreens)) != 0) {
        motifs |= byOpenedLine(slider, left);
      }
    }
    return motifs;
  }

  private int byOpenedLine(int slider, int left) {
    long first = Attacks.firstOnRay(slider, left, board.occupied);
    if ((first & board.enemies) == 0) {
      return 0;
    }
    int front = Squares.first(first);
    long second = Attacks.firstOnRay(slider, left, board.occupied ^ first) & board.enemies;
    int back = Squares.first(second);
    int motifs =
        second != 0 && isUncovered(slider, back)
            ? pinsAndSkewers.motif(board, slider, front, back)
            : 0;
    long victim = isUncovered(slider, front) ? winnable(slider, first) : 0;
    if (victim != 0 && !Exchange.canBeTaken(board, slider, 1)) {
      noteThreats(slider, victim);
      motifs |= (victim & board.pawns) != 0 ? 0 : Motif.DISCOVERED_ATTACK.bit();
    }
    return motifs;
  }

  private boolean isUncovered(int slider, int target) {
    return (Attacks.between(slider, target) & occupiedBefore & ~board.occupied) != 0;
  }

  /** Whether a threatened man is safe now, and would not be without its new protectors. */
  private boolean defends(long endangered, long moved) {
    long occupied = board.occupied;
    for (long rest = endangered; rest != 0; rest = Squares.withoutFirst(rest)) {
      int man = Squares.first(rest);
      long earlier = board.position.attackers(man, occupiedBefore) & ~moved;
      long protectors = board.position.attackers(man, occupied) & board.movers & ~earlier;
      if (protectors != 0
          && !Exchange.canGain(board, board.enemies, man, occupied, 1)
          && Exchange.canGain(board, board.enemies, man, occupied & ~protectors, 1)) {
        return true;
      }
    }
    return false;
  }

  /** The targets, the king aside, that a man would win material by taking. */
  private long winnable(int man, long targets) {
    long victims = 0;
    for (long rest = targets & ~board.kings; rest != 0; rest &= rest - 1) {
      if (Exchange.wins(board, man, Squares.first(rest), board.occupied)) {
        victims |= Long.lowestOneBit(rest);
      }
    }
    return victims;
  }

  /** Notes those of a man's victims that the other men did not threaten already. */
  private void noteThreats(int man, long victims) {
    long others = occupiedBefore & ~Squares.of(man);
    for (long rest = victims; rest != 0; rest = Squares.withoutFirst(rest)) {
      if (!Exchange.canGain(board, board.movers, Squares.first(rest), others, 1)) {
        threatened |= Long.lowestOneBit(rest);
      }
    }
  }
}
