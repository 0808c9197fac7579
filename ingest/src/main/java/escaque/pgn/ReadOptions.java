package escaque.pgn;

import escaque.pgn.score.DateOrder;
import escaque.rules.Notation;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about the files; the reader works out what is null.
 *
 * @param notation the language of the piece letters
 * @param encoding the name of the character set
 * @param dateOrder how to read a date such as {@code 04/10/2025}
 */
public record ReadOptions(
    @Nullable Notation notation, @Nullable String encoding, @Nullable DateOrder dateOrder)
    implements Serializable {
  public static final ReadOptions DEFAULT = new ReadOptions(null, null, null);

  public ReadOptions withNotation(Notation other) {
    return new ReadOptions(other, encoding, dateOrder);
  }

  /** A named encoding in which ASCII bytes may be parts of other characters, such as UTF-16. */
  public @Nullable Charset wideEncoding() {
    Charset charset = encoding == null ? null : Charset.forName(encoding);
    boolean scansAsBytes =
        charset == null
            || charset.equals(StandardCharsets.UTF_8)
            || (charset.canEncode()
                && charset.newEncoder().maxBytesPerChar() == 1
                && charset.encode("[").get() == '[');
    return scansAsBytes ? null : charset;
  }

  /** The named encoding of the bytes that the reader sees, a wide one being recoded first. */
  public @Nullable Charset scannedEncoding() {
    if (encoding == null) {
      return null;
    }
    return wideEncoding() == null ? Charset.forName(encoding) : StandardCharsets.UTF_8;
  }
}
