package escaque.pgn.score;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.text.Utf8Buffer;
import escaque.text.Words;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns parts of one game into text. Files joined by {@code cat} mix encodings, hence by game. */
public final class TextDecoder {

  private final @Nullable Charset named;
  private byte[] text = new byte[0];
  private int start;
  private int end;
  private @Nullable Charset legacy;

  public TextDecoder(@Nullable Charset named) {
    this.named = named;
  }

  /** A small file as a whole, without its byte order mark; UTF-16 is known by that mark. */
  public static String decodeFile(byte[] bytes) {
    boolean isWide = bytes.length > 1 && (bytes[0] & bytes[1] & 0xfe) == 0xfe;
    byte[] padded = Arrays.copyOf(bytes, bytes.length + Long.BYTES);
    TextDecoder decoder = new TextDecoder(isWide ? UTF_16 : null);
    decoder.startGame(padded, 0, bytes.length);
    return decoder.decode(padded, 0, bytes.length).replace("\ufeff", "");
  }

  public void startGame(byte[] text, int start, int end) {
    this.text = text;
    this.start = start;
    this.end = end;
    this.legacy = null;
  }

  public String decode(byte[] bytes, int from, int to) {
    if (Words.isAscii(bytes, from, to)) {
      return new String(bytes, from, to - from, ISO_8859_1);
    }
    String decoded = new String(bytes, from, to - from, named == null ? UTF_8 : named);
    boolean fits =
        named != null || decoded.indexOf('\ufffd') < 0 || isUtf8(decoded, bytes, from, to);
    return fits ? decoded : new String(bytes, from, to - from, legacy());
  }

  public void append(byte[] bytes, int from, int to, Utf8Buffer out) {
    if (Words.isAscii(bytes, from, to)) {
      out.append(bytes, from, to);
    } else {
      out.append(decode(bytes, from, to));
    }
  }

  /** Sound UTF-8 may hold the replacement character, where an earlier program lost a letter. */
  private static boolean isUtf8(String decoded, byte[] bytes, int from, int to) {
    byte[] encoded = decoded.getBytes(UTF_8);
    return Arrays.equals(encoded, 0, encoded.length, bytes, from, to);
  }

  private Charset legacy() {
    if (legacy == null) {
      legacy = CodePages.detect(text, start, end);
    }
    return legacy;
  }
}
