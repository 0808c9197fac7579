package escaque.repair;

import escaque.pgn.Game;
import escaque.problem.Code;
import escaque.problem.Names;
import escaque.problem.Problem;
import escaque.problem.RefusedMove;
import escaque.problem.Status;
import escaque.repair.Suggestion.Edit;
import escaque.repair.WrittenScore.Trial;
import escaque.rules.Move;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.San;
import escaque.rules.WrittenMove;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Searches the failing move of an illegal game, and the moves before it, for the smallest change
 * under which the rest of the score replays.
 */
public final class Suggestions {
  private static final int MOST_LISTED = 3;

  /** The bound on the search of one game: a few hundredths of a second. */
  private static final long MAX_PLIES_TRIED = 1_000_000;

  private static final int MAX_PLIES_BACK = 300;

  // What counts against a change. One slip of the pen outweighs all that only breaks ties.
  private static final int SLIP = 1000;
  private static final int FALSE_MARK = 700;
  private static final int MISSING_MARK = 500;
  private static final int NEEDLESS_ORIGIN = 300;
  private static final int OTHER_KIND_OF_PIECE = 150;
  private static final int PLY_BACK = 1;

  /** A change far back is believed only if it is small; the failing move may be anything. */
  private static final int MOST_SLIPS_FAR_BACK = 2;

  private static final int NEARBY_PLIES = 2;

  /**
   * What a search found.
   *
   * @param best up to three changes, best first
   * @param onlyFit the change, if the whole search found that one and no other
   */
  public record Fits(List<Suggestion> best, @Nullable Suggestion onlyFit) {
    private static final Fits NONE = new Fits(List.of(), null);
  }

  private record Candidate(Edit edit, int ply, int move, int cost)
      implements Comparable<Candidate> {
    @Override
    public int compareTo(Candidate other) {
      return Integer.compare(cost, other.cost);
    }
  }

  private final Game game;
  private final WrittenScore score;
  private final int fault;
  private final List<Candidate> candidates = new ArrayList<>();
  private final int[] legal = new int[Moves.MAX_LEGAL];
  private final Position board = Position.initial();
  private boolean isExhaustive = true;

  private Suggestions(Game game) {
    this.game = game;
    this.score = new WrittenScore(game);
    this.fault = game.plies();
  }

  /** Searches a game; there is nothing to find unless it is illegal at a move. */
  public static Fits search(Game game) {
    if (game.status() != Status.ILLEGAL || !game.hasBoard()) {
      return Fits.NONE;
    }
    Suggestions search = new Suggestions(game);
    search.run(fatalCode(game));
    Collections.sort(search.candidates);
    List<Suggestion> best = new ArrayList<>();
    for (int index = 0; index < Math.min(MOST_LISTED, search.candidates.size()); index++) {
      best.add(search.describe(search.candidates.get(index)));
    }
    return new Fits(best, search.isExhaustive && best.size() == 1 ? best.get(0) : null);
  }

  public static List<Suggestion> of(Game game) {
    return search(game).best();
  }

  public static @Nullable Suggestion onlyFit(Game game) {
    return search(game).onlyFit();
  }

  private static Code fatalCode(Game game) {
    for (Problem problem : game.problems()) {
      if (problem.code().status() == Status.ILLEGAL) {
        return problem.code();
      }
    }
    throw new IllegalArgumentException("an illegal game has no illegal problem");
  }

  private void run(Code code) {
    switch (code) {
      case SKIPPED_MOVES -> {}
      case MISSING_HALF_MOVE -> tryInsertions();
      case REPEATED_MOVE -> tryDeletions();
      case AMBIGUOUS_MOVE -> tryReadings();
      default -> tryReplacements();
    }
  }

  /** Saying which piece was meant changes nothing that was written, so nothing is smaller. */
  private void tryReadings() {
    for (int move : RefusedMove.readings(game.end(), score.written(fault), game.notation())) {
      board.copyFrom(game.end());
      int doubt = markDoubt(score.written(fault), board.play(Move.unmarked(move)), board);
      weigh(Edit.REPLACE, fault, move, doubt, score.playOn(board, fault + 1));
    }
    if (candidates.isEmpty()) {
      tryReplacements();
    }
  }

  private void tryInsertions() {
    int count = Moves.legal(game.end(), legal);
    for (int index = 0; index < count; index++) {
      board.copyFrom(game.end());
      board.play(legal[index]);
      weigh(Edit.INSERT, fault, legal[index], 0, score.playOn(board, fault));
    }
  }

  private void tryDeletions() {
    for (int length = 1; length <= Math.min(2, fault) && fault + length <= score.size(); length++) {
      if (score.written(fault) == score.written(fault - length)) {
        board.copyFrom(game.end());
        Edit edit = length == 1 ? Edit.DELETE : Edit.DELETE_PAIR;
        weigh(edit, fault, Move.NONE, 0, score.playOn(board, fault + length));
      }
    }
  }

  /** Goes back from the fault. Marks that were wrong before a change count against it too. */
  private void tryReplacements() {
    int first = Math.max(0, fault - MAX_PLIES_BACK);
    Position[] before = new Position[fault - first + 1];
    int[] doubtBefore = new int[before.length];
    Position position = game.positionAfter(first);
    for (int ply = first; ply < fault; ply++) {
      before[ply - first] = position.copy();
      int played = position.play(Move.unmarked(game.move(ply)));
      doubtBefore[ply - first + 1] =
          doubtBefore[ply - first] + doubt(score.written(ply), played, position);
    }
    before[fault - first] = position;
    int ply = fault;
    for (; ply >= first && score.pliesTried() < MAX_PLIES_TRIED; ply--) {
      tryReplacements(ply, before[ply - first], doubtBefore[ply - first]);
    }
    isExhaustive = ply < 0;
  }

  private void tryReplacements(int ply, Position before, int doubtBefore) {
    int written = score.written(ply);
    int count = Moves.legal(before, legal);
    for (int index = 0; index < count; index++) {
      int move = legal[index];
      int slips = Spelling.distance(written, move, game.notation());
      boolean isUnchanged = ply < fault && move == Move.unmarked(game.move(ply));
      if (isUnchanged || (slips > MOST_SLIPS_FAR_BACK && ply < fault - NEARBY_PLIES)) {
        continue;
      }
      board.copyFrom(before);
      int played = board.play(move);
      int doubt = doubtBefore + markDoubt(written, played, board);
      boolean swapsKind = (WrittenMove.letter(written) == 0) != (Move.role(move) == Role.PAWN);
      int cost =
          Math.max(1, slips) * SLIP
              + doubt
              + (swapsKind ? OTHER_KIND_OF_PIECE : 0)
              + (fault - ply) * PLY_BACK;
      weigh(Edit.REPLACE, ply, move, cost, score.playOn(board, ply + 1));
    }
  }

  private int doubt(int written, int played, Position after) {
    return markDoubt(written, played, after)
        + (WrittenMove.namesNeedlessOrigin(written, played) ? NEEDLESS_ORIGIN : 0);
  }

  private int markDoubt(int written, int played, Position after) {
    return WrittenScore.falseMarks(written, played, after) * FALSE_MARK
        + score.missingMarks(written, played) * MISSING_MARK;
  }

  private void weigh(Edit edit, int ply, int move, int cost, Trial trial) {
    if (trial.reached() == score.size()) {
      int doubt = trial.falseMarks() * FALSE_MARK + trial.missingMarks() * MISSING_MARK;
      int total = cost + doubt + trial.needlessSquares() * NEEDLESS_ORIGIN;
      candidates.add(new Candidate(edit, ply, move, total));
    }
  }

  private Suggestion describe(Candidate candidate) {
    int ply = candidate.ply();
    Position before = game.positionAfter(ply);
    String replaced =
        switch (candidate.edit()) {
          case INSERT -> "";
          case DELETE_PAIR -> score.text(ply) + ' ' + score.text(ply + 1);
          case REPLACE, DELETE -> score.text(ply);
        };
    int played = candidate.move() == Move.NONE ? Move.NONE : San.marked(before, candidate.move());
    return new Suggestion(
        candidate.edit(), ply + 1, played, Names.number(before), replaced, game.notation());
  }
}
