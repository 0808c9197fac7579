package escaque.pgn;

import escaque.pgn.Objection.Kind;
import escaque.rules.Move;
import escaque.rules.MoveResolver;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.Squares;
import escaque.rules.WrittenMove;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays a game's tokens, variations too, on the board in one language. */
final class Replay {
  private final Game game;
  private final Movetext movetext;
  private final MainLine mainLine;
  private final Numbering numbering;

  /** Two boards for each depth: the line's own, and that board as it was a move earlier. */
  private final List<Position> boards = new ArrayList<>();

  private final List<Objection> warnings = new ArrayList<>();
  private Notation notation = Notation.ENGLISH;
  private int depth;
  private @Nullable Objection stop;
  private @Nullable Objection misnumbering;

  Replay(Game game) {
    this.game = game;
    this.movetext = game.movetext;
    this.mainLine = game.mainLine;
    this.numbering = new Numbering(game);
  }

  void run(Notation notation) {
    this.notation = notation;
    warnings.clear();
    stop = null;
    misnumbering = null;
    mainLine.restart();
    int end = playLine(0, mainLine.end);
    collectMainLine(end);
    if (end < movetext.size()) {
      stop = objection(Kind.REFUSED, end, mainLine.end);
    }
  }

  /** What ended the main line early, if anything did. */
  @Nullable Objection stop() {
    return stop;
  }

  /** Where the main line's numbers parted from the board, if they did. */
  @Nullable Objection misnumbering() {
    return misnumbering;
  }

  /** The first of the objections that leave the main line whole. */
  List<Objection> warnings() {
    return warnings;
  }

  Numbering numbering() {
    return numbering;
  }

  /** Plays a line from a token, and returns the token that ends it or could not be played. */
  private int playLine(int first, Position position) {
    int end =
        movetext.hasVariations()
            ? playWithVariations(first, position)
            : playMoves(first, movetext.size(), position);
    // Only a line's last move can mate, so no other check costs a search for replies.
    int last = position.isCheckmate() ? movetext.previousInLine(end) : -1;
    if (last >= 0) {
      movetext.setMove(last, Move.asMate(movetext.move(last)));
    }
    return end;
  }

  private int playWithVariations(int first, Position position) {
    Position before = board(2 * depth, position);
    int token = first;
    while (token < movetext.size()) {
      if (movetext.kind(token) == Movetext.OPEN) {
        token = playVariation(token, board(2 * depth + 1, before));
      } else {
        if (movetext.kind(token) == Movetext.MOVE) {
          before.copyFrom(position);
        }
        if (playMoves(token, token + 1, position) == token) {
          break;
        }
      }
      token++;
    }
    return token;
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
    for (int token = first; token < end; token++) {
      int kind = movetext.kind(token);
      if (kind == Movetext.MOVE) {
        int written = movetext.written(token);
        int move = MoveResolver.resolve(position, written, notation);
        if (move == Move.NONE) {
          return token;
        }
        int played = position.play(move);
        movetext.setMove(token, played);
        if (WrittenMove.hasDoubtfulMark(written, played)) {
          checkMarks(token, position);
        }
      } else if (kind >= Movetext.OPEN) {
        return token;
      }
    }
    return end;
  }

  /** Lists the main line's moves, and holds the numbers and null moves among them to account. */
  private void collectMainLine(int end) {
    int[] moves = mainLine.reserve(end);
    int plies = 0;
    int due = numbering.restart();
    int flags = 0;
    int parting = -1;
    for (int token = 0; token < Math.min(end + 1, movetext.size()); token++) {
      int kind = movetext.kind(token);
      if (kind == Movetext.MOVE) {
        int stated = movetext.statedNumber(token);
        if (stated != 0
            && stated != due + plies
            && parting < 0
            && numbering.partsAt(token, due + plies)) {
          parting = token;
        }
        flags |= movetext.move(token);
        moves[plies++] = movetext.move(token);
      } else if (kind == Movetext.OPEN) {
        token = movetext.endOfVariation(token);
      }
    }
    mainLine.plies = plies > 0 && moves[plies - 1] == Move.NONE ? plies - 1 : plies;
    if (parting >= 0) {
      misnumbering =
          objection(Kind.NUMBERING, parting, game.positionAfter(movetext.pliesBefore(parting)));
    }
    if (Move.isPass(flags)) {
      warnOfFirstPass();
    }
  }

  private void warnOfFirstPass() {
    int token = movetext.nextInLine(-1);
    while (!Move.isPass(movetext.move(token))) {
      token = movetext.nextInLine(token);
    }
    warn(Kind.PASS, token, game.positionAfter(movetext.pliesBefore(token)));
  }

  private void checkMarks(int token, Position after) {
    int written = movetext.written(token);
    int mark = WrittenMove.checkMark(written);
    boolean isDoubleCheck = mark == WrittenMove.DOUBLE_MARK && Squares.count(after.checkers()) == 2;
    if (WrittenMove.hasCaptureMark(written) && !Move.isCapture(movetext.move(token))) {
      warn(Kind.FALSE_CAPTURE_MARK, token, after);
    } else if (mark == WrittenMove.CHECK_MARK && !after.isCheck()) {
      warn(Kind.FALSE_CHECK_MARK, token, after);
    } else if (mark > WrittenMove.CHECK_MARK && !isDoubleCheck && !after.isCheckmate()) {
      warn(Kind.FALSE_MATE_MARK, token, after);
    }
  }

  private void warn(Kind kind, int token, Position position) {
    if (warnings.size() < Limits.WARNINGS) {
      warnings.add(objection(kind, token, position));
    }
  }

  private Objection objection(Kind kind, int token, Position position) {
    return new Objection(kind, token, depth, position.copy());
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
