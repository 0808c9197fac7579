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
import org.jspecify.annotations.Nullable;

/** Turns UTF-16, and any other encoding that cannot be scanned byte by byte, into UTF-8. */
final class Recoding {
  private static final byte[] BIG_ENDIAN_MARK = {(byte) 0xfe, (byte) 0xff};
  private static final byte[] LITTLE_ENDIAN_MARK = {(byte) 0xff, (byte) 0xfe};

  private Recoding() {}

  /** Whether a file whose first bytes are these must be recoded. */
  static boolean isNeeded(byte[] head, ReadOptions options) {
    return wideEncoding(head, options) != null;
  }

  /** The text of a whole file, whose first bytes are these, as the reader can scan it. */
  static InputStream apply(InputStream in, byte[] head, ReadOptions options) throws IOException {
    Charset wide = wideEncoding(head, options);
    if (wide == null) {
      return in;
    }
    return ReaderInputStream.builder()
        .setReader(new InputStreamReader(in, wide))
        .setCharset(UTF_8)
        .get();
  }

  private static @Nullable Charset wideEncoding(byte[] head, ReadOptions options) {
    byte[] mark = Arrays.copyOf(head, 2);
    boolean isUtf16 =
        Arrays.equals(mark, BIG_ENDIAN_MARK) || Arrays.equals(mark, LITTLE_ENDIAN_MARK);
    return isUtf16 ? StandardCharsets.UTF_16 : options.wideEncoding();
  }
}
