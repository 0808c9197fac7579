package escaque.analysis.tactics;

import escaque.rules.Attacks;
import escaque.rules.Castling;
import escaque.rules.Color;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Squares;

/**
 * Plays the moves of a game and names each one's {@link Motif}s. It allocates nothing; keep one for
 * each thread, and {@link #reset} it before each game.
 */
public final class Tactics {
  /** Once the king is mated, nothing else is threatened. */
  private static final int THREATS =
      Motif.ATTACK.bit()
          | Motif.FORK.bit()
          | Motif.SKEWER.bit()
          | Motif.RELATIVE_PIN.bit()
          | Motif.DEFENCE.bit();

  /** The men that the latest move newly threatens to win. */
  private long threatened;

  private long occupiedBefore;

  public void reset() {
    threatened = 0;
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
    // The mover's men are now "theirs". In castling, the rook is the piece that matters.
    long moved = position.theirs() & ~moversBefore;
    int from = Move.from(move);
    int to = Move.to(move);
    int motifs = kindOfMove(move);
    if (Move.isCastling(move)) {
      int rookTarget = Castling.rookTarget(from, to);
      moved |= rookTarget == to ? 0 : Squares.of(rookTarget);
      from = to;
      to = rookTarget;
    }
    motifs |= byMovedPiece(position, from, to, Move.promotion(move));
    motifs |= byOpenedLines(position, moved | Squares.of(to));
    motifs |= threatened == 0 ? 0 : Motif.ATTACK.bit();
    if (checkersBefore != 0) {
      motifs |= replyToCheck(position, move, checkersBefore).bit();
    }
    if ((endangered & position.theirs()) != 0 && defends(position, endangered, moved)) {
      motifs |= Motif.DEFENCE.bit();
    }
    return position.isCheck() ? withCheck(position, moved, motifs) : motifs;
  }

  private static int kindOfMove(int move) {
    if (Move.isCastling(move)) {
      return (Move.isShortCastling(move) ? Motif.SHORT_CASTLING : Motif.LONG_CASTLING).bit();
    }
    if (Move.promotion(move) != Role.NONE) {
      boolean isUnder = Move.promotion(move) != Role.QUEEN;
      return Motif.PROMOTION.bit() | (isUnder ? Motif.UNDERPROMOTION.bit() : 0);
    }
    return Move.isEnPassant(move) ? Motif.EN_PASSANT.bit() : 0;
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
        (attacks(position, position.roleAt(to), to, position.occupied()) & checkers) != 0;
    return hitsBack ? Motif.ACTIVE_INTERPOSITION : Motif.PASSIVE_INTERPOSITION;
  }

  /** Notes the moved piece's new threats, and gives its forks, pins and skewers. */
  private int byMovedPiece(Position position, int from, int to, int promotion) {
    int role = position.roleAt(to);
    long targets = attacks(position, role, to, position.occupied()) & position.ours();
    if (targets == 0) {
      return 0;
    }
    int motifs = Lines.madeBy(position, to, promotion == Role.NONE ? from : to, occupiedBefore);
    long victims = winnable(position, to, targets);
    if (victims == 0 || Exchange.canBeTaken(position, to, 1)) {
      return motifs;
    }
    long earlier = promotion == Role.NONE ? attacks(position, role, from, occupiedBefore) : 0;
    threatened |= newlyThreatened(position, to, victims & ~earlier);
    long prongs = victims | (targets & position.pieces(Role.KING));
    boolean forks =
        Squares.count(prongs) > 1
            && (prongs & ~earlier) != 0
            && position.enPassant() == 0
            && !Exchange.canBeTaken(position, to, 0);
    return forks ? motifs | Motif.FORK.bit() : motifs;
  }

  /** Notes the threats of the pieces whose lines the move opened, and gives their motifs. */
  private int byOpenedLines(Position position, long moved) {
    long occupied = position.occupied();
    int motifs = 0;
    for (long rest = uncovered(position) & ~moved; rest != 0; rest = Squares.withoutFirst(rest)) {
      int slider = Squares.first(rest);
      motifs |= Lines.madeBy(position, slider, slider, occupiedBefore);
      long targets = Lines.reach(position, slider, occupied) & position.ours();
      long victims =
          winnable(position, slider, targets & ~Lines.reach(position, slider, occupiedBefore));
      if (victims != 0 && !Exchange.canBeTaken(position, slider, 1)) {
        threatened |= newlyThreatened(position, slider, victims);
        motifs |= (victims & ~position.pieces(Role.PAWN)) == 0 ? 0 : Motif.DISCOVERED_ATTACK.bit();
      }
    }
    return motifs;
  }

  /** The mover's sliders that look through a square just left, towards an enemy man beyond it. */
  private long uncovered(Position position) {
    long movers = position.theirs();
    long queens = position.pieces(Role.QUEEN);
    long sliders = 0;
    for (long rest = occupiedBefore & ~position.occupied(); rest != 0; rest &= rest - 1) {
      int left = Squares.first(rest);
      long straight = Attacks.rook(left, movers);
      long diagonal = Attacks.bishop(left, movers);
      long aimed =
          (straight & (position.pieces(Role.ROOK) | queens))
              | (diagonal & (position.pieces(Role.BISHOP) | queens));
      sliders |= aimed & Lines.across(left, (straight | diagonal) & position.ours());
    }
    return sliders & movers;
  }

  /** Whether a threatened man is safe now, and would not be without its new protectors. */
  private boolean defends(Position position, long endangered, long moved) {
    int them = position.turn();
    int us = Color.opposite(them);
    long occupied = position.occupied();
    for (long rest = endangered & position.theirs(); rest != 0; rest = Squares.withoutFirst(rest)) {
      int man = Squares.first(rest);
      long earlier = position.attackers(man, us, occupiedBefore) & ~moved;
      long protectors = position.attackers(man, us, occupied) & ~earlier;
      if (protectors != 0
          && !Exchange.canGain(position, them, man, occupied, 1)
          && Exchange.canGain(position, them, man, occupied & ~protectors, 1)) {
        return true;
      }
    }
    return false;
  }

  /** The targets, the king aside, that a man would win material by taking. */
  private static long winnable(Position position, int man, long targets) {
    long victims = 0;
    for (long rest = targets & ~position.pieces(Role.KING); rest != 0; rest &= rest - 1) {
      if (Exchange.wins(position, man, Squares.first(rest), position.occupied())) {
        victims |= Long.lowestOneBit(rest);
      }
    }
    return victims;
  }

  /** The victims that the other men did not threaten already. */
  private long newlyThreatened(Position position, int man, long victims) {
    int us = Color.opposite(position.turn());
    long others = occupiedBefore & ~Squares.of(man);
    long fresh = victims;
    for (long rest = victims; rest != 0; rest = Squares.withoutFirst(rest)) {
      if (Exchange.canGain(position, us, Squares.first(rest), others, 1)) {
        fresh ^= Long.lowestOneBit(rest);
      }
    }
    return fresh;
  }

  private static long attacks(Position position, int role, int square, long occupied) {
    return Attacks.of(Color.opposite(position.turn()), role, square, occupied);
  }
}
