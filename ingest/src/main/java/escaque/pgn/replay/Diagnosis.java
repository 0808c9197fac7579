package escaque.pgn.replay;

import escaque.pgn.score.Movetext;
import escaque.pgn.score.ScannedGame;
import escaque.pgn.score.Tag;
import escaque.problem.Code;
import escaque.problem.Finding;
import escaque.problem.RefusedMove;
import escaque.problem.ScoreFindings;
import escaque.problem.ScoreStyle;
import escaque.problem.Status;
import escaque.problem.TextFindings;
import escaque.rules.Move;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.San;
import escaque.rules.descriptive.LineSearch;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts a replay's faults into words, and blames the first cause and not its symptom. */
final class Diagnosis {
  private static final int MAX_QUOTED = 60;

  /** A move of Crazyhouse, such as {@code N@f3}. */
  private static final Pattern DROP = Pattern.compile(".?@[a-h][1-8]");

  /** With the sides swapped, this many legal moves in a row are no accident. */
  private static final int PLIES_BEYOND_CHANCE = 4;

  private final ReplayedGame game;
  private final Movetext movetext;
  private final Replay replay;

  Diagnosis(ReplayedGame game, Replay replay) {
    this.game = game;
    this.movetext = game.scan.movetext;
    this.replay = replay;
  }

  static String shortened(String text) {
    return text.length() <= MAX_QUOTED ? text : text.substring(0, MAX_QUOTED) + "…";
  }

  void reportFaults(@Nullable Notation rival) {
    ReplayFault stop = replay.stop();
    ReplayFault misnumbering = replay.misnumbering();
    int end = movetext.size();
    int comment = game.scan.nestedComments.isEmpty() ? -1 : commentThatSwallows(stop, misnumbering);
    if (comment >= 0) {
      end = blameNestedComment(comment);
    } else if (misnumbering != null && isCause(misnumbering, stop)) {
      end = misnumbering.token();
      report(misplaced(misnumbering), end);
      stopAt(end, plies(misnumbering));
    } else {
      if (misnumbering != null) {
        report(describe(misnumbering), misnumbering.token());
      }
      if (stop != null) {
        reportStop(stop);
      }
    }
    for (int index = 0; index < replay.warnings().size(); index++) {
      ReplayFault warning = replay.warnings().get(index);
      if (warning.token() < end) {
        report(describe(warning), warning.token());
      }
    }
    for (int index = 0; index < replay.forks().size(); index++) {
      reportFork(replay.forks().get(index), end);
    }
    if (rival != null) {
      game.scan.report(
          ScoreFindings.ambiguousNotation(game.notation, rival), game.scan.start, game.scan.start);
    }
  }

  /**
   * The first comment with an opening brace in it that has swallowed moves, or -1. Either the score
   * goes wrong right after it, or it holds moves and no later number shows that none is missing.
   */
  private int commentThatSwallows(@Nullable ReplayFault stop, @Nullable ReplayFault misnumbering) {
    int stopped = stop == null ? movetext.size() : stop.token();
    int lastNumbered = -1;
    for (int token = movetext.nextInLine(-1); token >= 0; token = movetext.nextInLine(token)) {
      lastNumbered = movetext.statedNumber(token) != 0 ? token : lastNumbered;
    }
    // From a FEN, the first number may be any.
    int numberedFrom = game.scan.tags.has(Tag.FEN) ? movetext.nextInLine(-1) : -1;
    int next = 0;
    for (ScannedGame.NestedComment comment : game.scan.nestedComments) {
      int token = comment.token();
      if (token >= stopped) {
        break;
      }
      next = next >= 0 && next <= token ? movetext.nextInLine(token) : next;
      boolean isMisnumbered =
          misnumbering != null
              && next >= 0
              && (misnumbering.token() == next
                  || misnumbering.token() == movetext.nextInLine(next));
      boolean isUnproven = comment.holdsMoves() && (lastNumbered < token || token < numberedFrom);
      if (next == stopped || isMisnumbered || isUnproven) {
        return token;
      }
    }
    return -1;
  }

  private int blameNestedComment(int comment) {
    int brace = movetext.start(comment) - 1;
    game.scan.report(TextFindings.unclosedComment(), brace, brace + 1);
    stopAt(comment, movetext.pliesBefore(comment));
    return comment;
  }

  /** Whether wrong numbers mean lost or doubled moves, and not just careless numbering. */
  private boolean isCause(ReplayFault misnumbering, @Nullable ReplayFault stop) {
    int drift = replay.numbering().drift(misnumbering.token(), misnumbering.position());
    if (drift < 0) {
      return stop != null && isWrittenTwice(misnumbering, drift);
    }
    boolean swapsSides = drift % 2 != 0;
    return swapsSides ? game.plies() - plies(misnumbering) < PLIES_BEYOND_CHANCE : stop != null;
  }

  private Finding misplaced(ReplayFault fault) {
    Position position = fault.position();
    int drift = replay.numbering().drift(fault.token(), position);
    if (drift < 0) {
      return ScoreFindings.repeatedMove(quote(fault.token()));
    }
    if (drift == 1) {
      return ScoreFindings.missingHalfMove(position, quote(fault.token()));
    }
    int stated = movetext.statedNumber(fault.token()) / 2;
    return plies(fault) == 0
        ? ScoreFindings.missingStart(stated)
        : ScoreFindings.skippedMoves(replay.numbering().dueNumber(position), stated);
  }

  private Finding wrongNumber(ReplayFault fault) {
    return ScoreFindings.wrongMoveNumber(
        fault.position(),
        replay.numbering().dueNumber(fault.position()),
        movetext.statedNumber(fault.token()) / 2);
  }

  private void reportFork(DescriptivePlan.Fork fork, int end) {
    if (fork.token() < end) {
      ScoreStyle style = game.style();
      Position position = fork.position();
      String taken = style.move(position, San.marked(position, fork.taken()));
      String other = style.move(position, San.marked(position, fork.rival()));
      report(ScoreFindings.ambiguousScore(quote(fork.token()), taken, other), fork.token());
    }
  }

  private void reportStop(ReplayFault stop) {
    int token = stop.token();
    Finding finding = describe(stop);
    boolean isRefusedMove = movetext.kind(token) == Movetext.MOVE;
    if (isRefusedMove && finding.code() != Code.MOVE_AFTER_MATE) {
      int drift = replay.numbering().driftAfter(token, stop.position());
      if (drift < 0 && isWrittenTwice(stop, drift)) {
        finding = ScoreFindings.repeatedMove(quote(token));
      } else if (drift == 1 && suitsOtherSide(stop)) {
        finding = ScoreFindings.missingHalfMove(stop.position(), quote(token));
      } else if (game.scan.isTagged && movetext.end(token) == game.scan.end) {
        // With not even a line end after it, this may be the start of a longer move.
        finding = TextFindings.truncated();
      }
    }
    if (movetext.kind(token) == Movetext.UNREADABLE
        && DROP.matcher(movetext.text(token)).lookingAt()) {
      game.scan.faults.clear();
      game.mainLine.restart();
      game.hasBoard = false;
      finding = TextFindings.unsupportedVariant(quote(token));
    }
    if (finding.code().status() == Status.ILLEGAL
        && finding.help() == null
        && game.plies() == 0
        && !game.scan.tags.has(Tag.FEN)) {
      finding = ScoreFindings.perhapsFromDiagram(finding);
    }
    report(finding, token);
  }

  /** Whether the move is spelled like the one as many half-moves back as the numbers lag. */
  private boolean isWrittenTwice(ReplayFault fault, int drift) {
    int earlier = -1;
    for (int steps = plies(fault) + drift; steps >= 0; steps--) {
      earlier = movetext.nextInLine(earlier);
    }
    return earlier >= 0 && movetext.written(earlier) == movetext.written(fault.token());
  }

  private boolean suitsOtherSide(ReplayFault stop) {
    if (stop.position().isCheck()) {
      return false;
    }
    Position passed = stop.position().copy();
    passed.play(Move.PASS);
    int[] written = {movetext.written(stop.token())};
    return LineSearch.find(passed, written, 0, game.notation).moves().length > 0;
  }

  private void stopAt(int token, int plies) {
    game.mainLine.truncate(plies, game.positionAfter(plies));
    movetext.redraft(token, game.notation);
  }

  private Finding describe(ReplayFault fault) {
    int token = fault.token();
    return switch (fault.kind()) {
      case REFUSED -> {
        Finding finding =
            movetext.kind(token) == Movetext.UNREADABLE
                ? TextFindings.unreadableMove(quote(token))
                : RefusedMove.explain(
                    fault.position(), movetext.written(token), game.style(), quote(token));
        yield fault.depth() == 0 ? finding : ScoreFindings.inVariation(finding);
      }
      case FALSE_MATE_MARK ->
          ScoreFindings.falseMateMark(
              quote(token), movetext.move(token), fault.position(), game.style());
      case FALSE_CHECK_MARK ->
          ScoreFindings.falseCheckMark(quote(token), movetext.move(token), game.style());
      case FALSE_CAPTURE_MARK ->
          ScoreFindings.falseCaptureMark(
              quote(token), marked(token, fault.position()), game.style());
      case PASS -> ScoreFindings.nullMove(fault.position());
      case NUMBERING -> wrongNumber(fault);
    };
  }

  private int marked(int token, Position after) {
    return after.isCheckmate() ? Move.asMate(movetext.move(token)) : movetext.move(token);
  }

  private int plies(ReplayFault fault) {
    return movetext.pliesBefore(fault.token());
  }

  private void report(Finding finding, int token) {
    game.scan.report(finding, movetext.start(token), movetext.end(token));
  }

  private String quote(int token) {
    int start = movetext.start(token);
    int end = Math.min(movetext.end(token), start + 4 * MAX_QUOTED);
    return shortened(game.scan.decoder.decode(movetext.bytes(), start, end));
  }
}
