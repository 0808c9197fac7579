package escaque.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.pgn.ReadOptions;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.commons.io.input.ReaderInputStream;

/** Turns UTF-16, and any other encoding that cannot be scanned byte by byte, into UTF-8. */
final class Recoding {
  private static final byte[] BIG_ENDIAN_MARK = {(byte) 0xfe, (byte) 0xff};
  private static final byte[] LITTLE_ENDIAN_MARK = {(byte) 0xff, (byte) 0xfe};

  private Recoding() {}

  /** Whether a file whose first bytes are these must be recoded. */
  static boolean isNeeded(byte[] head, ReadOptions options) {
    return options.wideEncoding() != null || isUtf16Mark(head);
  }

  /** The text of a whole file, whose first bytes are these, as the reader can scan it. */
  static InputStream apply(InputStream in, byte[] head, ReadOptions options) throws IOException {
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
    byte[] mark = Arrays.copyOf(head, 2);
    return Arrays.equals(mark, BIG_ENDIAN_MARK) || Arrays.equals(mark, LITTLE_ENDIAN_MARK);
  }
}
