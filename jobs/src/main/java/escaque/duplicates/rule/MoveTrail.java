package escaque.duplicates.rule;

import escaque.rules.Mix;
import escaque.text.Utf8Buffer;
import java.nio.ByteBuffer;

/**
 * A game's moves as a byte for each half-move, which is a hash of the game up to there. One game is
 * the start of another if its trail is, and the first byte that differs is where they part.
 */
public final class MoveTrail {

  private MoveTrail() {}

  /** Appends the trail of moves in SAN, with a space between each two. */
  public static void append(Utf8Buffer moves, Utf8Buffer out) {
    byte[] text = moves.array();
    byte[] trail = out.reserve(moves.length());
    int length = out.length();
    long hash = 0;
    for (int at = 0; at < moves.length(); at++) {
      if (text[at] == ' ') {
        trail[length++] = top(hash);
      }
      hash = 31 * hash + text[at];
    }
    if (moves.length() > 0) {
      trail[length++] = top(hash);
    }
    out.setLength(length);
  }

  /** How many half-moves two trails have in common. */
  public static int shared(ByteBuffer one, ByteBuffer other) {
    int mismatch = one.mismatch(other);
    return mismatch < 0 ? one.remaining() : mismatch;
  }

  private static byte top(long hash) {
    return (byte) ((hash * Mix.GOLDEN) >>> (Long.SIZE - Byte.SIZE));
  }
}
