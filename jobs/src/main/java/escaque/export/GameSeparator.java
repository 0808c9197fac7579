package escaque.export;

import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.text.Utf8Buffer;
import java.io.Serializable;
import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the games of a PGN export apart. After a game that was left unfinished, one with no tags
 * would read back as more of it, so that one is given a tag.
 */
public final class GameSeparator {
  static final String TAG = "[Event \"?\"]\n\n";

  private static final byte[] SAFE = {};

  /** What a separator has seen of some text, for the one that joins it to the text before. */
  @SuppressWarnings("ArrayRecordComponent") // Edges are never compared.
  record Edges(byte @Nullable [] first, byte[] last) implements Serializable {}

  /** The first game's text if it has no tags, and otherwise empty; null before any game. */
  private byte @Nullable [] first;

  /** The latest game's text if it may be unfinished, and otherwise empty. */
  private byte[] last = SAFE;

  private @Nullable GameReader reader;

  /** Looks at the game that has just been written from this place on, and tags it if need be. */
  void add(Utf8Buffer text, int start, boolean isValid) {
    boolean isAtRisk = (first == null || last.length > 0) && text.array()[start] != '[';
    byte[] untagged = isAtRisk ? Arrays.copyOfRange(text.array(), start, text.length()) : SAFE;
    first = first == null ? untagged : first;
    if (swallows(untagged)) {
      text.setLength(start);
      text.append(TAG).append(untagged, 0, untagged.length);
    }
    last = isValid ? SAFE : Arrays.copyOfRange(text.array(), start, text.length());
  }

  /** The edges of the text since the last call. Only a task's first game can still need a tag. */
  Edges takeEdges() {
    Edges edges = new Edges(first, last);
    first = first == null ? null : SAFE;
    return edges;
  }

  /** Goes on to the next text, and says whether the tag must come before it. */
  boolean needsTagBefore(Edges next) {
    if (next.first == null) {
      return false;
    }
    boolean needsTag = swallows(next.first);
    last = next.last;
    return needsTag;
  }

  private boolean swallows(byte[] untagged) {
    if (last.length == 0 || untagged.length == 0) {
      return false;
    }
    reader = reader == null ? new GameReader(ReadOptions.DEFAULT) : reader;
    reader.open(ArrayUtils.addAll(last, untagged));
    return reader.next() && reader.game().length() > last.length;
  }
}
