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

  /** The pins and skewers that stand against the side to move, however long they have stood. */
  public static int standing(Position position) {
    int motifs = 0;
    for (long rest = position.theirs(); rest != 0; rest = Squares.withoutFirst(rest)) {
      int man = Squares.first(rest);
      long lines = Reach.unblocked(Color.opposite(position.turn()), position.roleAt(man), man);
      motifs |= Lines.along(position, man, lines);
    }
    return motifs;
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
    motifs |= byMovedPiece(position, move, from, to);
    for (long rest = occupiedBefore & ~position.occupied(); rest != 0; rest &= rest - 1) {
      motifs |= byOpenedLines(position, Squares.first(rest), moved | Squares.of(to));
    }
    motifs |= Long.signum(Squares.count(threatened)) * Motif.ATTACK.bit();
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
        (Attacks.of(Color.opposite(position.turn()), position.roleAt(to), to, position.occupied())
                & checkers)
            != 0;
    return hitsBack ? Motif.ACTIVE_INTERPOSITION : Motif.PASSIVE_INTERPOSITION;
  }

  /** Notes the moved piece's new threats, and gives its forks, pins and skewers. */
  private int byMovedPiece(Position position, int move, int from, int to) {
    int mover = Color.opposite(position.turn());
    int role = position.roleAt(to);
    long reach = Reach.of(mover, role, to, position.occupied());
    long partners = reach & position.theirs() & Lines.slidersAimedAt(position, to);
    if (partners != 0 && role >= Role.BISHOP && role <= Role.QUEEN) {
      noteBatteries(position, to, partners);
    }
    long targets = reach & position.ours();
    if (targets == 0) {
      return 0;
    }
    // A piece that slides along a line sees what it saw, unless it takes what stood in the way.
    long behind = Attacks.ray(to, from);
    long ahead = Attacks.ray(from, to) & -(long) Squares.count(~occupiedBefore & Squares.of(to));
    long seenBefore = Move.promotion(move) == Role.NONE ? behind | ahead : 0;
    int motifs = Lines.along(position, to, Reach.unblocked(mover, role, to) & ~seenBefore);
    long victims = winnable(position, to, targets);
    if (victims == 0 || Exchange.canBeTaken(position, to, 1)) {
      return motifs;
    }
    long earlier =
        Reach.of(mover, Move.isCastling(move) ? role : Move.role(move), from, occupiedBefore);
    threatened |= newlyThreatened(position, to, victims & ~earlier);
    long oldPawns = earlier & position.pieces(Role.PAWN);
    long prongs = (victims & ~oldPawns) | (targets & position.pieces(Role.KING));
    return isFork(position, to, prongs, earlier) ? motifs | Motif.FORK.bit() : motifs;
  }

  /** Notes the men that can be won now that a slider stands behind another of its side. */
  private void noteBatteries(Position position, int slider, long partners) {
    long occupied = position.occupied();
    long beyond = Attacks.queen(slider, occupied ^ partners) & ~Attacks.queen(slider, occupied);
    long targets = beyond & position.ours() & ~position.pieces(Role.KING);
    for (; targets != 0; targets = Squares.withoutFirst(targets)) {
      int target = Squares.first(targets);
      int partner = Squares.first(Attacks.between(slider, target) & partners);
      if (Exchange.wins(position, partner, target, occupied)) {
        threatened |= newlyThreatened(position, slider, Squares.of(target));
      }
    }
  }

  /** Even a level exchange of the forking piece ends both threats. */
  private static boolean isFork(Position position, int man, long prongs, long earlier) {
    return Squares.count(prongs) > 1
        && (prongs & ~earlier) != 0
        && position.enPassant() == 0
        && !Exchange.canBeTaken(position, man, 0);
  }

  /** Notes the threats along the lines through a square just left, and gives their motifs. */
  private int byOpenedLines(Position position, int left, long moved) {
    long movers = position.theirs();
    int motifs = 0;
    long sliders = Lines.slidersAimedAt(position, left) & movers & ~moved;
    for (; sliders != 0; sliders = Squares.withoutFirst(sliders)) {
      int slider = Squares.first(sliders);
      long line = Attacks.ray(slider, left);
      if ((line & position.ours()) != 0 && (Attacks.between(slider, left) & movers) == 0) {
        motifs |= byOpenedLine(position, slider, line);
      }
    }
    return motifs;
  }

  private int byOpenedLine(Position position, int slider, long line) {
    long occupied = position.occupied();
    long front = Attacks.queen(slider, occupied) & line & position.ours();
    long victim = winnable(position, slider, front & ~Attacks.queen(slider, occupiedBefore));
    long twoDeep = Attacks.queen(slider, occupied ^ front) & line;
    boolean wasBlocked = (twoDeep & occupiedBefore & ~occupied) != 0;
    int motifs = wasBlocked ? Lines.along(position, slider, line) : 0;
    if (victim != 0 && !Exchange.canBeTaken(position, slider, 1)) {
      threatened |= newlyThreatened(position, slider, victim);
      motifs |= (victim & position.pieces(Role.PAWN)) != 0 ? 0 : Motif.DISCOVERED_ATTACK.bit();
    }
    return motifs;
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
}
