package escaque.importer;

import escaque.input.InputText;
import escaque.store.table.Digest;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** Makes the {@link TextDigests} of the text that is written to it. */
final class TextDigester extends OutputStream {
  private static final byte DOS_END = 0x1a;
  private static final int BUFFER_SIZE = 32 << 10;

  private final CRC32 crc32 = new CRC32();
  private final CRC32C crc32c = new CRC32C();
  private final KnownTexts known;
  private final List<Digest> prefixes = new ArrayList<>();
  private long length;

  /** The next length at which the text may equal a known one, or has its head. */
  private long nextStop;

  private long lastStop;
  private Digest head = Digest.EMPTY;
  private Digest whole = Digest.EMPTY;

  TextDigester(KnownTexts known) {
    this.known = known;
    findNextStop();
  }

  /** Reads an input until more of it could neither change its head and prefixes nor equal one. */
  static TextDigests compare(InputText text, KnownTexts known) throws IOException {
    TextDigester digester = new TextDigester(known);
    try (text) {
      byte[] buffer = new byte[BUFFER_SIZE];
      for (int count; !digester.hasPassedAll() && (count = text.read(buffer)) >= 0; ) {
        digester.write(buffer, 0, count);
      }
      return digester.digests().with(text.damage());
    }
  }

  static TextDigests ofAll(InputText text) throws IOException {
    TextDigester digester = new TextDigester(new KnownTexts());
    try (text) {
      text.transferTo(digester);
      return digester.digests();
    }
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] text, int offset, int count) {
    int blanks = offset + count;
    while (blanks > offset && isBlank(text[blanks - 1])) {
      blanks--;
    }
    if (blanks > offset) {
      digest(text, offset, blanks);
      whole = soFar();
    }
    digest(text, blanks, offset + count);
  }

  TextDigests digests() {
    return new TextDigests(head, whole, soFar(), List.copyOf(prefixes), List.of());
  }

  private boolean hasPassedAll() {
    return nextStop == Long.MAX_VALUE && whole.length() > lastStop;
  }

  private void digest(byte[] text, int from, int to) {
    int at = from;
    while (at < to) {
      int count = (int) Math.min(to - at, nextStop - length);
      crc32.update(text, at, count);
      crc32c.update(text, at, count);
      at += count;
      length += count;
      if (length == nextStop) {
        head = length == TextDigests.HEAD_LENGTH ? soFar() : head;
        if (known.contains(soFar())) {
          prefixes.add(soFar());
        }
        findNextStop();
      }
    }
  }

  private void findNextStop() {
    lastStop = length;
    long next = known.lengthAfter(head, length);
    nextStop = length < TextDigests.HEAD_LENGTH ? Math.min(next, TextDigests.HEAD_LENGTH) : next;
  }

  private Digest soFar() {
    return new Digest(length, (int) crc32.getValue(), (int) crc32c.getValue());
  }

  private static boolean isBlank(byte value) {
    return value == ' ' || value == '\n' || value == '\r' || value == '\t' || value == DOS_END;
  }
}
