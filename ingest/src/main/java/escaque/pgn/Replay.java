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
  private final Movetext movetext;
  private final MainLine mainLine;
  private final Numbering numbering;

  /** Two boards for each depth: the line's own, and that board as it was a move earlier. */
  private final List<Position> boards = new ArrayList<>();

  private final List<Objection> warnings = new ArrayList<>();
  private Notation notation = Notation.ENGLISH;
  private @Nullable Objection stop;
  private @Nullable Objection misnumbering;

  Replay(Game game) {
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
    numbering.restart();
    movetext.forgetMovesFrom(0);
    playLine(0, mainLine.end, 0);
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

  /** Plays from a token to the end of its line, and returns the index of that end. */
  private int playLine(int first, Position position, int depth) {
    Position before = movetext.hasVariations() ? board(2 * depth, position) : null;
    int size = movetext.size();
    int last = -1;
    int token = first;
    for (; token < size; token++) {
      int kind = movetext.kind(token);
      if (kind == Movetext.MOVE) {
        if (before != null) {
          before.copyFrom(position);
        }
        if (!play(token, position, depth)) {
          break;
        }
        last = token;
      } else if (kind == Movetext.OPEN && before != null) {
        token = playLine(token + 1, board(2 * depth + 1, before), depth + 1);
      } else if (kind >= Movetext.CLOSE) {
        break;
      }
    }
    if (last >= 0 && position.isCheckmate()) {
      markMate(last, depth);
    }
    return token == size || movetext.kind(token) == Movetext.CLOSE
        ? token
        : refuse(token, position, depth);
  }

  private boolean play(int token, Position position, int depth) {
    int written = movetext.written(token);
    if (depth == 0 && !numbering.agrees(movetext.statedNumber(token), position)) {
      noteNumbering(token, position);
    }
    int move = MoveResolver.resolve(position, written, notation);
    if (move == Move.NONE || mainLine.plies == Limits.PLIES) {
      return false;
    }
    if (move == Move.PASS && depth == 0) {
      warn(Kind.PASS, token, position, depth);
    }
    int played = position.play(move);
    movetext.setMove(token, played);
    if (depth == 0) {
      mainLine.add(played);
    }
    if (WrittenMove.hasDoubtfulMark(written, played)) {
      checkMarks(token, position, depth);
    }
    return true;
  }

  private void noteNumbering(int token, Position position) {
    if (numbering.partsFromBoard(token, position)) {
      misnumbering = objection(Kind.NUMBERING, token, position, 0);
    }
  }

  private void checkMarks(int token, Position after, int depth) {
    int written = movetext.written(token);
    int mark = WrittenMove.checkMark(written);
    boolean isDoubleCheck = mark == WrittenMove.DOUBLE_MARK && Squares.count(after.checkers()) == 2;
    if (WrittenMove.hasCaptureMark(written) && !Move.isCapture(movetext.move(token))) {
      warn(Kind.FALSE_CAPTURE_MARK, token, after, depth);
    } else if (mark == WrittenMove.CHECK_MARK && !after.isCheck()) {
      warn(Kind.FALSE_CHECK_MARK, token, after, depth);
    } else if (mark > WrittenMove.CHECK_MARK && !isDoubleCheck && !after.isCheckmate()) {
      warn(Kind.FALSE_MATE_MARK, token, after, depth);
    }
  }

  /** Only a line's last move can mate, so no other check costs a search for replies. */
  private void markMate(int token, int depth) {
    int mate = Move.asMate(movetext.move(token));
    movetext.setMove(token, mate);
    if (depth == 0) {
      mainLine.moves[mainLine.plies - 1] = mate;
    }
  }

  private int refuse(int token, Position position, int depth) {
    if (depth > 0) {
      warn(Kind.REFUSED, token, position, depth);
      return movetext.endOfVariation(token);
    }
    stop =
        objection(
            mainLine.plies == Limits.PLIES ? Kind.TOO_LONG : Kind.REFUSED, token, position, 0);
    return token;
  }

  private void warn(Kind kind, int token, Position position, int depth) {
    if (warnings.size() < Limits.WARNINGS) {
      warnings.add(objection(kind, token, position, depth));
    }
  }

  private Objection objection(Kind kind, int token, Position position, int depth) {
    return new Objection(kind, token, mainLine.plies, depth, position.copy());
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
