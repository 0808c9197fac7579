package escaque.pgn.score;

import escaque.text.Ascii;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import org.apache.tika.detect.EncodingResult;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;

/** Asks Tika which Windows code page a text is in. Its model is loaded only if a file needs it. */
final class CodePages {
  /** Western first, for a text that the detector takes for none of them. */
  private static final List<Charset> OF_CHESS_FILES =
      List.of(
          Charset.forName("windows-1252"),
          Charset.forName("windows-1250"),
          Charset.forName("windows-1251"));

  private static final int MAX_SAMPLE = 1024;
  private static final MojibusterEncodingDetector DETECTOR = load();

  private CodePages() {}

  static Charset detect(byte[] text, int from, int to) {
    return DETECTOR.detect(accentedWords(text, from, to)).stream()
        .map(EncodingResult::getDecodeAs)
        .filter(OF_CHESS_FILES::contains)
        .findFirst()
        .orElse(OF_CHESS_FILES.get(0));
  }

  /** The words with a byte beyond ASCII. Moves are no language, and would drown two short names. */
  private static byte[] accentedWords(byte[] text, int from, int to) {
    ByteArrayOutputStream words = new ByteArrayOutputStream();
    words.write(' ');
    int at = from;
    while (at < to && words.size() < MAX_SAMPLE) {
      int start = at;
      boolean isAccented = false;
      for (; at < to && (text[at] < 0 || Ascii.isLetter(text[at])); at++) {
        isAccented |= text[at] < 0;
      }
      if (isAccented) {
        words.write(text, start, Math.min(at - start, MAX_SAMPLE));
        words.write(' ');
      }
      at++;
    }
    return words.toByteArray();
  }

  private static MojibusterEncodingDetector load() {
    try {
      return new MojibusterEncodingDetector();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
