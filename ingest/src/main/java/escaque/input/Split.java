package escaque.input;

import java.io.Serializable;

/**
 * A range of an input that one task reads: the games that start in it.
 *
 * @param start the offset of its first stored byte within the input
 * @param length its stored bytes, or {@link Input#STREAM}
 * @param isFramed whether the input is pzstd, so that the split starts and ends between frames
 */
public record Split(Input input, long start, long length, boolean isFramed)
    implements Serializable {
  public boolean isFirst() {
    return start == 0;
  }

  public boolean isLast() {
    return input.isStream() || start + length == input.size();
  }
}
