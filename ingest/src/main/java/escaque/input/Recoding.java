package escaque.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.pgn.ReadOptions;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.commons.io.input.ReaderInputStream;

/** Turns UTF-16, and any other encoding that cannot be scanned byte by byte, into UTF-8. */
final class Recoding {
  private static final byte[] BIG_ENDIAN_MARK = {(byte) 0xfe, (byte) 0xff};
  private static final byte[] LITTLE_ENDIAN_MARK = {(byte) 0xff, (byte) 0xfe};

  private Recoding() {}

  /** Whether a file must be recoded, and so cannot be cut. This uses the stream up. */
  static boolean isNeeded(Packing packing, InputStream stored, ReadOptions options) {
    try (InputStream text = packing.unpack(stored)) {
      return options.wideEncoding() != null || isUtf16Mark(text.readNBytes(2));
    } catch (IOException e) {
      // The reader of the first split reports the damage.
      return false;
    }
  }

  /** The text of a whole file as the reader can scan it. */
  static InputStream apply(InputStream text, ReadOptions options) throws IOException {
    PushbackInputStream in = new PushbackInputStream(text, 2);
    byte[] head = in.readNBytes(2);
    in.unread(head);
    Charset wide = isUtf16Mark(head) ? StandardCharsets.UTF_16 : options.wideEncoding();
    if (wide == null) {
      return in;
    }
    return ReaderInputStream.builder()
        .setReader(new InputStreamReader(in, wide))
        .setCharset(UTF_8)
        .get();
  }

  private static boolean isUtf16Mark(byte[] head) {
    return Arrays.equals(head, BIG_ENDIAN_MARK) || Arrays.equals(head, LITTLE_ENDIAN_MARK);
  }
}
