package escaque.repair;

import escaque.pgn.Game;
import escaque.repair.Suggestion.Edit;
import escaque.rules.Color;
import escaque.rules.Move;
import escaque.rules.MoveResolver;
import escaque.rules.Moves;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.WrittenMove;
import escaque.rules.descriptive.LineSearch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A score with some changes made, or none, on which more can be tried. */
final class EditedScore {
  /** How far the score went from some position, and what its marks count against that. */
  record Trial(int reached, int doubt) {}

  /** A change at a half-move of the score as it was written. */
  private record Made(Edit edit, int source) {}

  private final WrittenScore original;
  private final List<Made> changes;
  private final int cost;

  /** By half-move: its {@link WrittenMove}, or none where a change has put another move. */
  private final int[] written;

  /** By half-move: the move that a change has put there, or none. */
  private final int[] forced;

  /** By half-move: its index in the score as it was written. */
  private final int[] sources;

  private final int[] legal = new int[Moves.MAX_LEGAL];

  EditedScore(WrittenScore original) {
    this(original, List.of(), 0, original.size());
    for (int ply = 0; ply < written.length; ply++) {
      written[ply] = original.written(ply);
      sources[ply] = ply;
    }
  }

  private EditedScore(WrittenScore original, List<Made> changes, int cost, int size) {
    this.original = original;
    this.changes = changes;
    this.cost = cost;
    this.written = new int[size];
    this.forced = new int[size];
    this.sources = new int[size];
  }

  EditedScore with(TriedChange change) {
    int ply = change.ply();
    List<Made> made = new ArrayList<>(changes);
    made.add(new Made(change.edit(), sources[ply]));
    made.sort(Comparator.comparingInt(Made::source));
    int added = change.move() == Move.NONE ? 0 : 1;
    int removed = change.edit().pliesRemoved();
    EditedScore edited =
        new EditedScore(original, made, cost + change.cost(), size() + added - removed);
    for (int to = 0; to < edited.size(); to++) {
      boolean isNew = added == 1 && to == ply;
      int from = to < ply || isNew ? to : to - added + removed;
      edited.written[to] = isNew ? WrittenMove.NONE : written[from];
      edited.forced[to] = isNew ? change.move() : forced[from];
      edited.sources[to] = sources[from];
    }
    return edited;
  }

  WrittenScore original() {
    return original;
  }

  int size() {
    return written.length;
  }

  /** What counts against the changes made so far. */
  int cost() {
    return cost;
  }

  int written(int ply) {
    return written[ply];
  }

  /** How many half-moves part this one from the nearest change. */
  int distanceToChange(int ply) {
    int distance = Integer.MAX_VALUE;
    for (Made change : changes) {
      distance = Math.min(distance, Math.abs(change.source() - sources[ply]));
    }
    return distance;
  }

  /** Whether the next move number, from this half-move on, stands before the wrong side's move. */
  boolean numbersShowGap(int from) {
    Game game = original.game();
    for (int ply = from; ply < Math.min(size(), from + 3); ply++) {
      int stated = game.movetext().statedNumber(original.token(sources[ply]));
      if (stated != 0) {
        int blackFirst = game.start().turn() == Color.BLACK ? 1 : 0;
        return (stated + ply + blackFirst) % 2 != 0;
      }
    }
    return false;
  }

  /** What the text of a half-move counts against the move that has been played for it. */
  int doubt(int ply, int played, Position after) {
    return written[ply] == WrittenMove.NONE ? 0 : original.doubt(written[ply], played, after);
  }

  /**
   * Plays the score from a half-move on, on a board that it uses up, until it fails or ends.
   *
   * @param moves receives each move at its half-move
   */
  Trial playOn(Position board, int from, int[] moves) {
    Notation notation = original.style().notation();
    // Several moves may fit a descriptive text, so all up to the next change is read at once.
    int[] line = {};
    int lineStart = from;
    int doubt = 0;
    int ply = from;
    for (; ply < written.length; ply++) {
      int move;
      if (written[ply] == WrittenMove.NONE) {
        move = forced[ply] == Move.NONE ? Move.NONE : sameMoveIn(board, forced[ply]);
        lineStart = ply + 1;
      } else if (original.style().isDescriptive()) {
        line =
            ply == lineStart ? LineSearch.find(board.copy(), written, ply, notation).moves() : line;
        move = ply - lineStart < line.length ? Move.unmarked(line[ply - lineStart]) : Move.NONE;
      } else {
        move = MoveResolver.resolve(board, written[ply], notation);
      }
      if (move == Move.NONE) {
        break;
      }
      moves[ply] = move;
      doubt += doubt(ply, board.play(move), board);
    }
    return new Trial(ply, doubt + (ply == written.length ? original.resultDoubt(board) : 0));
  }

  /** The changes in the order of the score, with how far they take it. */
  Chain chain() {
    int[] moves = new int[size()];
    int reached = playOn(original.game().start().copy(), 0, moves).reached();
    Position position = original.game().start().copy();
    List<Suggestion> suggestions = new ArrayList<>();
    int ply = 0;
    for (Made change : changes) {
      for (; ply < reached && sources[ply] < change.source(); ply++) {
        position.play(moves[ply]);
      }
      boolean addsMove = change.edit() == Edit.REPLACE || change.edit() == Edit.INSERT;
      suggestions.add(
          Suggestion.of(
              original,
              change.edit(),
              change.source(),
              position,
              addsMove ? forced[ply] : Move.NONE));
    }
    return new Chain(
        suggestions,
        reached == size() ? 0 : sources[reached] + 1,
        reached == size() ? "" : original.text(sources[reached]));
  }

  /** The same move, if it is still legal: a change before it may have altered the board. */
  private int sameMoveIn(Position board, int move) {
    int count = Moves.legal(board, legal);
    for (int index = 0; index < count; index++) {
      int other = legal[index];
      if (Move.from(other) == Move.from(move)
          && Move.to(other) == Move.to(move)
          && Move.role(other) == Move.role(move)
          && Move.promotion(other) == Move.promotion(move)
          && Move.captured(other) == Move.captured(move)) {
        return other;
      }
    }
    return Move.NONE;
  }
}
