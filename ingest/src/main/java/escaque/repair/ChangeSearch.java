package escaque.repair;

import static escaque.repair.WrittenScore.SLIP;

import escaque.problem.Code;
import escaque.problem.RefusedMove;
import escaque.repair.EditedScore.Trial;
import escaque.repair.Suggestion.Edit;
import escaque.rules.Move;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.WrittenMove;
import java.util.ArrayList;
import java.util.List;

/** Tries single changes at the half-move where a score fails, and at those before it. */
final class ChangeSearch {
  private static final int MAX_PLIES_BACK = 300;

  /** A change far back is believed only if it is small; the failing move may be anything. */
  private static final int MOST_SLIPS_FAR_BACK = 2;

  private static final int NEARBY_PLIES = 2;

  /** Closer changes would rewrite a garbled stretch move by move, and mend nothing. */
  private static final int LEAST_PLIES_BETWEEN_CHANGES = 4;

  // These only break ties.
  private static final int OTHER_KIND_OF_PIECE = 150;
  private static final int PLY_BACK = 1;

  /** A half-move of a descriptive score takes this many times as long to try. */
  private static final int DESCRIPTIVE_EFFORT = 10;

  private final EditedScore score;
  private final WrittenScore original;
  private final int fault;
  private final int first;

  /** The moves before the fault; from {@link #first} on, the board and the doubts before each. */
  private final int[] moves;

  private final Position[] before;
  private final int[] doubtBefore;
  private final List<TriedChange> found = new ArrayList<>();
  private final int[] legal = new int[Moves.MAX_LEGAL];
  private final int[] scratch;
  private final Position board = Position.initial();
  private long effort;
  private boolean isExhaustive = true;

  /** The score's first {@code fault} half-moves are these moves. */
  ChangeSearch(EditedScore score, int[] moves, int fault) {
    this.score = score;
    this.original = score.original();
    this.moves = moves;
    this.fault = fault;
    this.first = Math.max(0, fault - MAX_PLIES_BACK);
    this.before = new Position[fault - first + 1];
    this.doubtBefore = new int[before.length];
    this.scratch = new int[score.size()];
    this.effort = score.size();
    Position position = original.game().start().copy();
    int doubt = 0;
    for (int ply = 0; ply <= fault; ply++) {
      if (ply >= first) {
        before[ply - first] = position.copy();
        doubtBefore[ply - first] = doubt;
      }
      doubt += ply == fault ? 0 : score.doubt(ply, position.play(moves[ply]), position);
    }
  }

  /** The changes under which the score gets past its fault. */
  List<TriedChange> found() {
    return found;
  }

  /** About how many half-moves have been played. */
  long effort() {
    return effort;
  }

  /** Whether no limit stopped the search before the game's first move. */
  boolean isExhaustive() {
    return isExhaustive;
  }

  /** Tries what the reader has found to be wrong. */
  void tryFor(Code code, long maxEffort) {
    switch (code) {
      case MISSING_HALF_MOVE -> tryInsertions();
      case REPEATED_MOVE -> tryDeletions();
      default -> {
        if (code == Code.AMBIGUOUS_MOVE) {
          tryReadings();
        }
        if (found.stream().noneMatch(change -> change.pliesLeft() == 0)) {
          tryReplacements(maxEffort);
        }
      }
    }
  }

  /** Tries every kind of change, for a fault that the reader never came to. */
  void tryAll(long maxEffort) {
    if (score.distanceToChange(fault) >= LEAST_PLIES_BETWEEN_CHANGES) {
      tryReadings();
      tryDeletions();
      if (score.numbersShowGap(fault)) {
        tryInsertions();
      }
    }
    tryReplacements(maxEffort);
  }

  /** Saying which piece was meant changes nothing that was written, so nothing is smaller. */
  private void tryReadings() {
    int written = score.written(fault);
    if (written == WrittenMove.NONE || WrittenMove.isDescriptive(written)) {
      return;
    }
    for (int marked :
        RefusedMove.readings(before[fault - first], written, original.style().notation())) {
      int move = Move.unmarked(marked);
      board.copyFrom(before[fault - first]);
      tryChange(Edit.REPLACE, fault, move, original.markDoubt(written, board.play(move), board));
    }
  }

  private void tryInsertions() {
    int count = Moves.legal(before[fault - first], legal);
    for (int index = 0; index < count; index++) {
      board.copyFrom(before[fault - first]);
      board.play(legal[index]);
      tryChange(Edit.INSERT, fault, legal[index], SLIP);
    }
  }

  private void tryDeletions() {
    for (int length = 1; length <= Math.min(2, fault) && fault + length <= score.size(); length++) {
      if (score.written(fault) == score.written(fault - length)) {
        board.copyFrom(before[fault - first]);
        tryChange(length == 1 ? Edit.DELETE : Edit.DELETE_PAIR, fault, Move.NONE, SLIP);
      }
    }
  }

  private void tryReplacements(long maxEffort) {
    int ply = fault;
    for (; ply >= first && effort < maxEffort; ply--) {
      if (score.distanceToChange(ply) >= LEAST_PLIES_BETWEEN_CHANGES) {
        tryReplacementsAt(ply);
      }
    }
    isExhaustive = ply < 0;
  }

  private void tryReplacementsAt(int ply) {
    Position position = before[ply - first];
    int written = score.written(ply);
    int count = Moves.legal(position, legal);
    for (int index = 0; index < count; index++) {
      int move = legal[index];
      int slips = original.slips(position, written, move);
      boolean isUnchanged = ply < fault && move == moves[ply];
      if (isUnchanged || (slips > MOST_SLIPS_FAR_BACK && ply < fault - NEARBY_PLIES)) {
        continue;
      }
      board.copyFrom(position);
      boolean swapsKind =
          !WrittenMove.isDescriptive(written)
              && (WrittenMove.letter(written) == 0) != (Move.role(move) == Role.PAWN);
      int cost =
          Math.max(1, slips) * SLIP
              + original.markDoubt(written, board.play(move), board)
              + (swapsKind ? OTHER_KIND_OF_PIECE : 0)
              + (fault - ply) * PLY_BACK;
      tryChange(Edit.REPLACE, ply, move, cost);
    }
  }

  /** Plays on from {@link #board}, which has the change, and keeps it if it passes the fault. */
  private void tryChange(Edit edit, int ply, int move, int cost) {
    int from = ply + edit.pliesRemoved();
    Trial trial = score.playOn(board, from, scratch);
    effort +=
        (trial.reached() - from + 1L) * (original.style().isDescriptive() ? DESCRIPTIVE_EFFORT : 1);
    // A move that has been tried as a reading comes up again as a replacement.
    boolean isKnown =
        edit == Edit.REPLACE
            && ply == fault
            && found.stream().anyMatch(other -> other.edit() == edit && other.move() == move);
    if (trial.reached() > fault && !isKnown) {
      int total = score.cost() + doubtBefore[ply - first] + cost + trial.doubt();
      found.add(new TriedChange(edit, ply, move, cost, total, score.size() - trial.reached()));
    }
  }
}
