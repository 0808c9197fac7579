package escaque.console;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * JSON in which every character that could drive a terminal is escaped, so that nothing is lost.
 */
public final class InertJson {
  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .rootValueSeparator((String) null)
          .characterEscapes(new Escapes())
          .build();

  private InertJson() {}

  /** It puts nothing between two values. Its {@code writeUTF8String} is safe only for ASCII. */
  public static JsonGenerator generator(OutputStream out) throws IOException {
    return FACTORY.createGenerator(out);
  }

  /** The same for JSON that another library has written. */
  public static String of(String json) {
    StringBuilder safe = new StringBuilder(json.length());
    for (int index = 0; index < json.length(); index++) {
      char character = json.charAt(index);
      // Within strings, JSON has escaped the lower controls already.
      if (character > ' ' && Console.drivesTerminal(character)) {
        safe.append(escaped(character));
      } else {
        safe.append(character);
      }
    }
    return safe.toString();
  }

  private static String escaped(int character) {
    return "\\u" + HexFormat.of().withUpperCase().toHexDigits((char) character);
  }

  private static final class Escapes extends CharacterEscapes {
    private static final long serialVersionUID = 1L;
    private static final int DELETE = 0x7f;

    @Override
    public int[] getEscapeCodesForAscii() {
      int[] codes = standardAsciiEscapesForJSON();
      codes[DELETE] = ESCAPE_STANDARD;
      return codes;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int character) {
      return Console.drivesTerminal(character) ? new SerializedString(escaped(character)) : null;
    }
  }
}
