package escaque.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.input.Archives.Contents;
import escaque.pgn.ReadOptions;
import escaque.testing.Mutations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

/** Results, line numbers included, never depend on where the cuts fall. */
class SplitsTest {
  @Property(tries = 120, seed = "3", shrinking = ShrinkingMode.OFF)
  void anySplitSizeGivesTheSameRows(
      @ForAll long seed, @ForAll @IntRange(min = 20, max = 5000) int splitBytes)
      throws IOException {
    Random random = new Random(seed + splitBytes);
    StringBuilder joined = new StringBuilder();
    // Large splits get files larger than the reader's buffer.
    while (joined.length() < 40 * splitBytes) {
      joined.append(Mutations.spoiltCase(random));
    }
    byte[] text = joined.toString().getBytes(ISO_8859_1);
    Path file = Files.createTempFile("games", ".pgn");
    try {
      Contents whole = Archives.read(Files.write(file, text), Long.MAX_VALUE);
      assertThat(whole.extent().bytes()).isEqualTo(text.length);
      assertThat(splitCount(file, splitBytes)).isGreaterThanOrEqualTo(40);
      assertSame(Archives.read(file, splitBytes), whole);
      Files.write(file, Archives.pzstd(text, 4 * splitBytes));
      assertThat(splitCount(file, 1)).isGreaterThanOrEqualTo(10);
      assertSame(Archives.read(file, 1), whole);
    } finally {
      Files.delete(file);
    }
  }

  private static void assertSame(Contents actual, Contents expected) {
    assertThat(actual.rows()).containsExactlyElementsOf(expected.rows());
    assertThat(actual.extent()).isEqualTo(expected.extent());
  }

  private static int splitCount(Path file, long splitBytes) {
    Storage storage = new LocalStorage();
    Input input = Inputs.find(storage, List.of(file.toString()), new SkippedFiles()).get(0);
    return Splits.plan(storage, input, ReadOptions.DEFAULT, splitBytes).size();
  }
}
