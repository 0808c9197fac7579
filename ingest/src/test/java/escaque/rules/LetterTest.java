package escaque.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class LetterTest {
  @Test
  void aNotationWithAnUnknownLetterFailsAsItIsDeclared() {
    assertThatThrownBy(() -> Letter.required('Ş')).hasMessageContaining("Ş to Letter.ALL");
    assertThat(Letter.text(Letter.required('J'))).isEqualTo("J");
  }
}
