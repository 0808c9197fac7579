package escaque.pgn.replay;

import escaque.pgn.score.ScannedGame;
import escaque.pgn.score.Tags;
import escaque.problem.Problem;
import escaque.problem.Status;
import escaque.text.Ascii;
import java.util.ArrayList;
import java.util.List;

/** Turns a game's faults into problems: in the order of the text, with line, column and move. */
final class ProblemList {
  private ProblemList() {}

  static List<Problem> of(ReplayedGame game) {
    ScannedGame scan = game.scan;
    scan.faults.sort((one, other) -> Integer.compare(one.from(), other.from()));
    List<Problem> problems = new ArrayList<>();
    int lines = 0;
    int lineStart = scan.start;
    int at = scan.start;
    for (ScannedGame.Fault fault : scan.faults) {
      int from = Math.max(scan.start, Math.min(fault.from(), scan.end));
      for (; at < from; at++) {
        if (Ascii.endsLine(scan.text, at)) {
          lines++;
          lineStart = at + 1;
        }
      }
      String before = game.scan.decoder.decode(scan.text, lineStart, from);
      int column = (lines == 0 ? scan.indent : 0) + before.codePointCount(0, before.length()) + 1;
      int length = Math.max(0, Math.min(fault.to(), scan.end) - from);
      problems.add(
          new Problem(
              fault.finding(),
              scan.isRow ? 0 : lines,
              column,
              from - scan.start,
              length,
              ply(game, fault)));
    }
    return List.copyOf(problems);
  }

  /** The first fault that breaks the main line decides; others only make a game suspect. */
  static Status status(List<Problem> problems) {
    for (Problem problem : problems) {
      if (!problem.code().status().isSound()) {
        return problem.code().status();
      }
    }
    return Status.SUSPECT;
  }

  /** A fatal fault is at the move that was due; any other at the last move that starts by then. */
  private static int ply(ReplayedGame game, ScannedGame.Fault fault) {
    Tags tags = game.scan.tags;
    boolean isInTags =
        game.scan.isTagged && tags.size() > 0 && fault.from() <= tags.valueEnd(tags.size() - 1);
    if (isInTags || !game.hasBoard) {
      return 0;
    }
    return fault.finding().code().status().isSound()
        ? game.scan.movetext.pliesBeforeByte(fault.from() + 1)
        : game.scan.movetext.pliesBeforeByte(fault.from()) + 1;
  }
}
