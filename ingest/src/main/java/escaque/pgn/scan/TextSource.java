package escaque.pgn.scan;

import java.io.IOException;

/**
 * The text that a reader is given: its split of a file, and then the rest of that file, because the
 * last game of a split runs on into the next.
 */
public interface TextSource {
  /** Reads at least one byte, or returns -1 at the end of the file. */
  int read(byte[] into, int offset, int length) throws IOException;

  /** Whether the split starts at a cut, so that the text up to a boundary is another split's. */
  boolean startsAtCut();

  /** The length of the split; until reading has gone past it, this may be the largest long. */
  long splitLength();

  /** Whether the file, having ended, is known to have lost its end. */
  boolean isCutOff();
}
