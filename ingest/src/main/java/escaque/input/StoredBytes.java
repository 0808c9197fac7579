package escaque.input;

import escaque.input.packing.BulkStream;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongConsumer;

/**
 * A stretch of an input's stored bytes. A failure of the storage is thrown unchecked, so that it
 * passes through the decoders and is never taken for damage in the file.
 */
final class StoredBytes extends BulkStream {
  private final Input input;
  private final InputStream in;
  private final LongConsumer progress;
  private long remaining;
  private boolean hasRunOut;
  private boolean hasShrunk;

  StoredBytes(Storage storage, Input input, long start, long length, LongConsumer progress) {
    this.input = input;
    this.progress = progress;
    this.remaining = length == Input.STREAM ? Long.MAX_VALUE : length;
    try {
      this.in = storage.open(input.path(), input.start() + start);
    } catch (IOException e) {
      throw failure(input, e);
    }
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    try {
      int count = remaining == 0 ? -1 : in.read(into, offset, (int) Math.min(length, remaining));
      hasRunOut |= count < 0;
      hasShrunk |= count < 0 && remaining > 0 && !input.isStream();
      if (count > 0) {
        remaining -= count;
        progress.accept(count);
      }
      return count;
    } catch (IOException e) {
      throw failure(input, e);
    }
  }

  /** Whether more was asked for than there is; a decoder that then fails has met a cut. */
  boolean hasRunOut() {
    return hasRunOut;
  }

  /** Whether the file has ended before the size that it had when it was found. */
  boolean hasShrunk() {
    return hasShrunk;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  static UserError failure(Input input, IOException e) {
    return new UserError(
        Phrase.of(
            "cannot read {0}: {1}", "no se puede leer {0}: {1}", input.name(), IoErrors.cause(e)),
        e);
  }
}
