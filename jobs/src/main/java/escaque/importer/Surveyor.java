package escaque.importer;

import escaque.store.table.Digest;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** Makes a {@link Survey} of the text that is written to it. */
final class Surveyor extends OutputStream {
  private static final byte DOS_END = 0x1a;

  private final CRC32 crc32 = new CRC32();
  private final CRC32C crc32c = new CRC32C();
  private final Set<Digest> sought;

  /** The lengths at which to look at the digest, in order. */
  private final long[] stops;

  private final List<Digest> prefixes = new ArrayList<>();
  private int nextStop;
  private long length;
  private Digest head = Digest.EMPTY;
  private Digest whole = Digest.EMPTY;

  Surveyor(Set<Digest> sought) {
    this.sought = sought;
    LongStream lengths = sought.stream().mapToLong(Digest::length);
    this.stops =
        LongStream.concat(lengths, LongStream.of(Survey.HEAD_LENGTH, Long.MAX_VALUE))
            .sorted()
            .distinct()
            .toArray();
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

  /** Whether more text could change neither the head nor the prefixes, nor equal any of them. */
  boolean hasPassedAll() {
    return whole.length() > stops[stops.length - 2];
  }

  Survey survey() {
    return new Survey(head, whole, soFar(), List.copyOf(prefixes), List.of());
  }

  private void digest(byte[] text, int from, int to) {
    int at = from;
    while (at < to) {
      int count = (int) Math.min(to - at, stops[nextStop] - length);
      crc32.update(text, at, count);
      crc32c.update(text, at, count);
      at += count;
      length += count;
      if (length == stops[nextStop]) {
        nextStop++;
        head = length == Survey.HEAD_LENGTH ? soFar() : head;
        if (sought.contains(soFar())) {
          prefixes.add(soFar());
        }
      }
    }
  }

  private Digest soFar() {
    return new Digest(length, (int) crc32.getValue(), (int) crc32c.getValue());
  }

  private static boolean isBlank(byte value) {
    return value == ' ' || value == '\n' || value == '\r' || value == '\t' || value == DOS_END;
  }
}
