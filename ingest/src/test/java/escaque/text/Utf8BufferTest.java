package escaque.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class Utf8BufferTest {
  private static final String TEXT = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6";

  @Test
  void appendsJustTheStretchWhereverItLiesInItsArray() {
    Utf8Buffer buffer = new Utf8Buffer();
    StringBuilder expected = new StringBuilder();
    for (int from = 0; from <= TEXT.length(); from++) {
      for (int to = from; to <= TEXT.length(); to++) {
        buffer.append(TEXT.getBytes(US_ASCII), from, to);
        expected.append(TEXT, from, to);
      }
    }
    assertThat(buffer).hasToString(expected.toString());
  }
}
