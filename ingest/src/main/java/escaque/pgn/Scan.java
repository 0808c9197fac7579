package escaque.pgn;

import escaque.problem.Finding;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What scanning learns about one game besides its tags and tokens. */
final class Scan {
  /** A finding about the bytes {@code from} to {@code to} of the buffer. */
  record Fault(Finding finding, int from, int to) {}

  final List<Fault> faults = new ArrayList<>();
  byte[] text = new byte[0];
  int start;
  int end;

  /** The bytes of the game's first line that stand before the game. */
  int indent;

  /** False for a bare score, also when its heading has become tags. */
  boolean isTagged;

  @Nullable Result marker;

  /** Where the result marker is, or where it should be. */
  int markerStart;

  int markerEnd;

  /** A comment that holds an opening brace may be two, with the moves between them swallowed. */
  int firstNestedComment;

  void begin(Cursor cursor) {
    faults.clear();
    text = cursor.text;
    start = cursor.at;
    indent = cursor.at - cursor.lineStart;
    isTagged = false;
    marker = null;
    firstNestedComment = Integer.MAX_VALUE;
  }

  void report(Finding finding, int from, int to) {
    // Room is left for the faults that decide the verdict.
    int room = finding.code().status().isSound() ? Limits.WARNINGS : 2 * Limits.WARNINGS;
    if (faults.size() < room) {
      faults.add(new Fault(finding, from, to));
    }
  }

  boolean isBroken() {
    for (int index = 0; index < faults.size(); index++) {
      if (!faults.get(index).finding().code().status().isSound()) {
        return true;
      }
    }
    return false;
  }
}
