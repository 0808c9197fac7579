package escaque.pgn.replay;

import escaque.pgn.replay.ReplayFault.Kind;
import escaque.pgn.score.Limits;
import escaque.pgn.score.Movetext;
import escaque.pgn.score.Tokens;
import escaque.rules.Move;
import escaque.rules.MoveResolver;
import escaque.rules.Moves;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.WrittenMove;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays a game's tokens, variations too, on the board in one language. */
final class Replay {
  private final ReplayedGame game;
  private final Movetext movetext;
  private final MainLine mainLine;
  private final Numbering numbering;
  private final DescriptivePlan plan;

  /** Two boards for each depth: the line's own, and that board as it was a move earlier. */
  private final List<Position> boards = new ArrayList<>();

  private final List<ReplayFault> warnings = new ArrayList<>();
  private Notation notation = Notation.ENGLISH;
  private int depth;

  /** The number due at the main line's first move, as a token would state it. */
  private int firstDue;

  private boolean hasPassed;
  private boolean isPlanned;
  private @Nullable ReplayFault stop;
  private @Nullable ReplayFault misnumbering;

  Replay(ReplayedGame game) {
    this.game = game;
    this.movetext = game.scan.movetext;
    this.mainLine = game.mainLine;
    this.numbering = new Numbering(game);
    this.plan = new DescriptivePlan(movetext);
  }

  void run(Notation notation) {
    this.notation = notation;
    warnings.clear();
    hasPassed = false;
    stop = null;
    misnumbering = null;
    mainLine.restart();
    mainLine.reserve(movetext.size());
    firstDue = numbering.restart();
    isPlanned = plan.restart();
    int end = playLine(0, mainLine.end);
    if (end < movetext.size()) {
      checkNumber(end);
      stop = fault(Kind.REFUSED, end, mainLine.end);
    }
  }

  /** What ended the main line early, if anything did. */
  @Nullable ReplayFault stop() {
    return stop;
  }

  /** Where the main line's numbers parted from the board, if they did. */
  @Nullable ReplayFault misnumbering() {
    return misnumbering;
  }

  /** The first of the faults that leave the main line whole. */
  List<ReplayFault> warnings() {
    return warnings;
  }

  /** The descriptive moves that the rest of their line does not settle. */
  List<DescriptivePlan.Fork> forks() {
    return plan.forks();
  }

  Numbering numbering() {
    return numbering;
  }

  /** Plays a line from a token, and returns the token that ends it or could not be played. */
  private int playLine(int first, Position position) {
    if (isPlanned) {
      plan.addLine(first, position, notation);
    }
    int end =
        movetext.hasVariations()
            ? playWithVariations(first, position)
            : playMoves(first, movetext.size(), position);
    // Only a line's last move can mate, so no other check costs a search for replies.
    int last = position.isCheck() ? movetext.previousInLine(end) : -1;
    if (last >= 0 && !Move.isMate(movetext.move(last)) && position.isCheckmate()) {
      flagAsMate(last);
    }
    return end;
  }

  private int playWithVariations(int first, Position position) {
    Position before = board(2 * depth, position);
    int token = first;
    while (true) {
      int end = movetext.endOfRun(token);
      int last = movetext.previousInRun(end);
      if (last >= 0) {
        int stopped = playMoves(token, last, position);
        if (stopped < last) {
          return stopped;
        }
        before.copyFrom(position);
        if (playMoves(last, last + 1, position) == last) {
          return last;
        }
      }
      if (end == movetext.size() || movetext.kind(end) != Movetext.OPEN) {
        return end;
      }
      token = playVariation(end, board(2 * depth + 1, before)) + 1;
    }
  }

  /** Returns the closing bracket, whether or not the variation replays. */
  private int playVariation(int open, Position position) {
    depth++;
    int end = playLine(open + 1, position);
    if (movetext.kind(end) != Movetext.CLOSE) {
      warn(Kind.REFUSED, end, position);
      end = movetext.endOfVariation(end);
    }
    depth--;
    return end;
  }

  /** The loop that every move runs through. It stops at a bracket or at what it cannot play. */
  private int playMoves(int first, int end, Position position) {
    long[] tokens = movetext.tokens();
    for (int token = first; token < end; token++) {
      int draft = Tokens.moveOrDraft(tokens, token);
      if (draft == Move.NONE) {
        continue;
      }
      int move = Moves.findDrafted(position, draft);
      if (move == Move.NONE && (move = resolveByForm(token, position)) == Move.NONE) {
        return token;
      }
      int played = position.play(move);
      Tokens.setMove(tokens, token, played);
      if (depth == 0) {
        extendMainLine(token, Tokens.statedNumber(tokens, token), played);
      }
      if (WrittenMove.hasDoubtfulMark(draft, played)) {
        checkMarks(token, position);
      }
    }
    return end;
  }

  private int resolveByForm(int token, Position position) {
    if (movetext.kind(token) != Movetext.MOVE) {
      return Move.NONE;
    }
    int written = movetext.written(token);
    int move =
        WrittenMove.isDescriptive(written)
            ? plan.move(token)
            : MoveResolver.resolveByForm(position, written, notation);
    if (Move.isPass(move) && depth == 0 && !hasPassed) {
      hasPassed = true;
      warn(Kind.PASS, token, position);
    }
    return move;
  }

  private void extendMainLine(int token, int stated, int played) {
    if (stated != 0 && stated != firstDue + mainLine.plies) {
      checkNumber(token);
    }
    mainLine.moves[mainLine.plies++] = played;
  }

  /** Records the first place where the main line's numbers disagree with the board. */
  private void checkNumber(int token) {
    if (misnumbering == null && numbering.divergesAt(token, firstDue + mainLine.plies)) {
      misnumbering = fault(Kind.NUMBERING, token, game.positionAfter(mainLine.plies));
    }
  }

  private void checkMarks(int token, Position after) {
    int written = movetext.written(token);
    int mark = WrittenMove.checkMark(written);
    if (WrittenMove.hasFalseCaptureMark(written, movetext.move(token))) {
      warn(Kind.FALSE_CAPTURE_MARK, token, after);
    } else if (WrittenMove.hasFalseCheckMark(written, after)) {
      boolean claimsMate = mark != WrittenMove.CHECK_MARK;
      warn(claimsMate ? Kind.FALSE_MATE_MARK : Kind.FALSE_CHECK_MARK, token, after);
    } else if (mark == WrittenMove.MATE_MARK) {
      flagAsMate(token);
    }
  }

  private void flagAsMate(int token) {
    int mate = Move.asMate(movetext.move(token));
    Tokens.setMove(movetext.tokens(), token, mate);
    if (depth == 0) {
      mainLine.moves[mainLine.plies - 1] = mate;
    }
  }

  private void warn(Kind kind, int token, Position position) {
    if (warnings.size() < Limits.WARNINGS) {
      warnings.add(fault(kind, token, position));
    }
  }

  private ReplayFault fault(Kind kind, int token, Position position) {
    return new ReplayFault(kind, token, depth, position.copy());
  }

  private Position board(int index, Position source) {
    while (boards.size() <= index) {
      boards.add(Position.initial());
    }
    Position board = boards.get(index);
    board.copyFrom(source);
    return board;
  }
}
