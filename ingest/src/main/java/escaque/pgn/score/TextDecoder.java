package escaque.pgn.score;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.text.Utf8Buffer;
import escaque.text.Words;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.prober.CharsetProber;
import org.mozilla.universalchardet.prober.Latin1Prober;
import org.mozilla.universalchardet.prober.SingleByteCharsetProber;
import org.mozilla.universalchardet.prober.sequence.Win1251Model;

/** Turns parts of one game into text. Files joined by {@code cat} mix encodings, hence by game. */
public final class TextDecoder {
  private static final Charset WESTERN = Charset.forName("windows-1252");
  private static final Charset CYRILLIC = Charset.forName("windows-1251");

  /** What a prober answers when it has seen no pair of letters. */
  private static final float NO_EVIDENCE = 0.01f;

  private final @Nullable Charset named;
  private byte[] text = new byte[0];
  private int start;
  private int end;
  private @Nullable Charset legacy;

  public TextDecoder(@Nullable Charset named) {
    this.named = named;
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
    boolean fits = named != null || decoded.indexOf('\ufffd') < 0;
    return fits ? decoded : new String(bytes, from, to - from, legacy());
  }

  public void append(byte[] bytes, int from, int to, Utf8Buffer out) {
    if (Words.isAscii(bytes, from, to)) {
      out.append(bytes, from, to);
    } else {
      out.append(decode(bytes, from, to));
    }
  }

  private Charset legacy() {
    if (legacy == null) {
      // The library's all-purpose detector takes one short name in five for Greek, Hebrew or Thai,
      // so it is asked only about the two code pages that PGN files come in.
      CharsetProber western = new Latin1Prober();
      CharsetProber cyrillic = new SingleByteCharsetProber(new Win1251Model());
      // Its model of Russian knows no words in capitals.
      byte[] lower =
          new String(text, start, end - start, CYRILLIC)
              .toLowerCase(Locale.ROOT)
              .getBytes(CYRILLIC);
      ByteBuffer words = cyrillic.filterWithoutEnglishLetters(lower, 0, lower.length);
      western.handleData(text, start, end - start);
      cyrillic.handleData(words.array(), words.arrayOffset(), words.position());
      legacy =
          cyrillic.getConfidence() > Math.max(western.getConfidence(), NO_EVIDENCE)
              ? CYRILLIC
              : WESTERN;
    }
    return legacy;
  }
}
