package escaque.input;

import escaque.input.packing.BulkStream;
import escaque.pgn.ReadOptions;
import java.io.IOException;
import java.util.List;
import java.util.function.LongConsumer;

/** All the text of an input, exactly as a game reader would get it. */
public final class InputText extends BulkStream {
  private final SplitText text;

  public InputText(Storage storage, Input input, ReadOptions options, LongConsumer progress) {
    Split whole = Splits.plan(storage, input, options, Long.MAX_VALUE).get(0);
    text = new SplitText(storage, whole, options, progress);
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    return length == 0 ? 0 : text.read(into, offset, length);
  }

  /** What has been met so far. */
  public List<Damage> damage() {
    return List.copyOf(text.damage());
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
