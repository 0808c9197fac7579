package escaque.export;

import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Lets a task in the driver's own process hand over its text as it is. Packing text only to unpack
 * it costs more than writing it did.
 */
final class Shortcut implements AutoCloseable {
  /** A task's text past this goes the long way, in its block. */
  private static final int MAX_BYTES = 80 << 20;

  private static final int PIECE_BYTES = 1 << 20;
  private static final Map<UUID, Shortcut> OPEN = new ConcurrentHashMap<>();

  private final UUID id = UUID.randomUUID();
  private final Map<Integer, List<Utf8Buffer>> texts = new ConcurrentHashMap<>();
  private final Queue<Utf8Buffer> spare = new ConcurrentLinkedQueue<>();

  /** Until this is called, tasks find no shortcut. */
  void open() {
    OPEN.put(id, this);
  }

  UUID id() {
    return id;
  }

  /** The stream for a batch's text. Closing it closes the block's. */
  static OutputStream before(OutputStream block, UUID id, int batch) {
    Shortcut shortcut = OPEN.get(id);
    return shortcut == null ? block : shortcut.new Entrance(block, batch);
  }

  /** Writes whatever a finished batch has handed over, which comes before its block. */
  void deliver(int batch, OutputStream out) throws IOException {
    for (Utf8Buffer text : texts.getOrDefault(batch, List.of())) {
      text.writeTo(out);
      text.clear();
      spare.add(text);
    }
    texts.remove(batch);
  }

  @Override
  public void close() {
    OPEN.remove(id);
  }

  private static Utf8Buffer newPiece() {
    Utf8Buffer piece = new Utf8Buffer();
    piece.reserve(PIECE_BYTES);
    return piece;
  }

  private final class Entrance extends OutputStream {
    private final OutputStream block;
    private final List<Utf8Buffer> pieces = new ArrayList<>();
    private long bytes;

    Entrance(OutputStream block, int batch) {
      this.block = block;
      texts.put(batch, pieces);
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] text, int from, int length) throws IOException {
      bytes += length;
      if (bytes > MAX_BYTES) {
        block.write(text, from, length);
      } else {
        if (pieces.isEmpty() || pieces.get(pieces.size() - 1).length() + length > PIECE_BYTES) {
          pieces.add(Objects.requireNonNullElseGet(spare.poll(), Shortcut::newPiece));
        }
        pieces.get(pieces.size() - 1).append(text, from, from + length);
      }
    }

    @Override
    public void close() throws IOException {
      block.close();
    }
  }
}
