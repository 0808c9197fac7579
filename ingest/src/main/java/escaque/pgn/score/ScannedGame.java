package escaque.pgn.score;

import escaque.problem.Finding;
import escaque.rules.Notation;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One game as scanned, before any board: its place in the text, tags, tokens and faults. */
public final class ScannedGame {
  /** A finding about the bytes {@code from} to {@code to} of the buffer. */
  public record Fault(Finding finding, int from, int to) {}

  /** A comment that holds an opening brace may be two, with the moves between them swallowed. */
  public record NestedComment(int token, boolean holdsMoves) {}

  public final TextDecoder decoder;
  public final Tags tags;
  public final Movetext movetext;
  public final List<Fault> faults = new ArrayList<>();
  public byte[] text = new byte[0];
  public int start;
  public int end;

  /** Where the game starts in the text that the reader was given: lines from 1, bytes from 0. */
  public long line;

  public long offset;

  /** Whether the text stands for one row of a table, so that it has no lines of its own. */
  public boolean isRow;

  /** The bytes of the game's first line that stand before the game. */
  public int indent;

  /** False for a bare score, also when its heading has become tags. */
  public boolean isTagged;

  /** Whether its heading or the names of its tags are not English. */
  public boolean hasForeignWords;

  public @Nullable Result marker;

  /** Where the result marker is, or where it should be. */
  public int markerStart;

  public int markerEnd;

  /** Those of the main line, in order. */
  public final List<NestedComment> nestedComments = new ArrayList<>();

  public ScannedGame(@Nullable Charset encoding) {
    decoder = new TextDecoder(encoding);
    tags = new Tags(decoder);
    movetext = new Movetext(decoder);
  }

  public void begin(byte[] text, int start, int indent) {
    tags.clear(text);
    movetext.clear(text);
    faults.clear();
    this.text = text;
    this.start = start;
    this.indent = indent;
    isTagged = false;
    hasForeignWords = false;
    marker = null;
    nestedComments.clear();
  }

  public void report(Finding finding, int from, int to) {
    // Room is left for the faults that decide the verdict.
    int room = finding.code().status().isSound() ? Limits.WARNINGS : 2 * Limits.WARNINGS;
    if (faults.size() < room) {
      faults.add(new Fault(finding, from, to));
    }
  }

  public boolean isBroken() {
    for (int index = 0; index < faults.size(); index++) {
      if (!faults.get(index).finding().code().status().isSound()) {
        return true;
      }
    }
    return false;
  }

  /** Whether the game is in another language than English. */
  public boolean isForeign() {
    return hasForeignWords
        || (movetext.hasForeignLetter() && !Notation.ENGLISH.knows(movetext.letters()));
  }

  /** Reports a fault in a tag's value; the tags of a heading have no place of their own. */
  public void reportAt(Tag tag, Finding finding) {
    int index = tags.indexOf(tag);
    if (tags.bytes() == text) {
      report(finding, tags.valueStart(index), tags.valueEnd(index));
    } else {
      report(finding, start, start + 1);
    }
  }
}
