package escaque.input;

import escaque.input.format.FileFormat;
import java.io.Serializable;

/**
 * A range of an input that one task reads: the games that start in it.
 *
 * @param start the offset of its first stored byte within the input
 * @param length its stored bytes, or {@link Input#STREAM}
 * @param isFramed whether the input is pzstd, so that the split starts and ends between frames
 * @param format what was seen in the input, if that decided how to read or cut it
 */
public record Split(Input input, long start, long length, boolean isFramed, FileFormat format)
    implements Serializable {
  /** A split of text, or a whole input whose format is found as it is read. */
  public Split(Input input, long start, long length, boolean isFramed) {
    this(input, start, length, isFramed, FileFormat.TEXT);
  }

  public boolean isFirst() {
    return start == 0;
  }

  public boolean isLast() {
    return input.isStream() || start + length == input.size();
  }
}
