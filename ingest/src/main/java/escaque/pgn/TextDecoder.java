package escaque.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.text.Utf8Buffer;
import escaque.text.Words;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** Turns parts of one game into text. Files joined by {@code cat} mix encodings, hence by game. */
final class TextDecoder {
  private static final Charset WESTERN = Charset.forName("windows-1252");

  private final @Nullable Charset named;
  private byte[] text = new byte[0];
  private int start;
  private int end;
  private @Nullable Charset legacy;

  TextDecoder(@Nullable Charset named) {
    this.named = named;
  }

  void startGame(byte[] text, int start, int end) {
    this.text = text;
    this.start = start;
    this.end = end;
    this.legacy = null;
  }

  String decode(byte[] bytes, int from, int to) {
    if (Words.isAscii(bytes, from, to)) {
      return new String(bytes, from, to - from, ISO_8859_1);
    }
    String decoded = new String(bytes, from, to - from, named == null ? UTF_8 : named);
    boolean fits = named != null || decoded.indexOf('\ufffd') < 0;
    return fits ? decoded : new String(bytes, from, to - from, legacy());
  }

  void append(byte[] bytes, int from, int to, Utf8Buffer out) {
    if (Words.isAscii(bytes, from, to)) {
      out.append(bytes, from, to);
    } else {
      out.append(decode(bytes, from, to));
    }
  }

  private Charset legacy() {
    if (legacy == null) {
      UniversalDetector detector = new UniversalDetector();
      detector.handleData(text, start, end - start);
      detector.dataEnd();
      String name = detector.getDetectedCharset();
      legacy = name != null && Charset.isSupported(name) ? Charset.forName(name) : WESTERN;
    }
    return legacy;
  }
}
