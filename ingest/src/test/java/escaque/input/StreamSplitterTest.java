package escaque.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.input.Archives.Contents;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.testing.Mutations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The splits of a stream hold what one reader of the whole text finds. */
class StreamSplitterTest {
  private static final String GAME = "[Event \"Club\"]\n\n1. e4 e5 2. Nf3 Nc6 1-0\n\n";

  @Property(tries = 60, seed = "4", shrinking = ShrinkingMode.OFF)
  void anySplitSizeGivesTheSameRows(
      @ForAll long seed, @ForAll @IntRange(min = 14_000, max = 20_000) int splitBytes)
      throws IOException {
    assertThat(splitsOf(spoilt(seed + splitBytes), splitBytes)).isGreaterThan(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"zst", "gz"})
  void onlyTheLastSplitIsCutOff(String kind) throws IOException {
    byte[] packed = Archives.pack(kind, spoilt(5));

    assertThat(splitsOf(Arrays.copyOf(packed, packed.length * 9 / 10), 16_000)).isGreaterThan(5);
  }

  @Test
  void aSplitWithNoBoundaryTakesTheRest() throws IOException {
    String text = GAME.repeat(400) + "1. d4 d5 2. c4\n\n".repeat(3000) + GAME.repeat(4000);

    assertThat(splitsOf(text.getBytes(ISO_8859_1), 16_000)).isBetween(2, 4);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 400})
  void aTextThatJustFillsASplitLosesNothing(int games) throws IOException {
    byte[] text = GAME.repeat(games).getBytes(ISO_8859_1);

    assertThat(splitsOf(text, Math.max(1, text.length))).isEqualTo(games < 400 ? 1 : 2);
  }

  @Test
  void aTableIsCutBetweenRows() throws IOException {
    String rows = "Ana,1. e4 e5 2. Ke3\n\nLuis,d4 d5\n".repeat(500);
    String table = "white,moves\n" + rows + "Eva,c4 {" + "long ".repeat(5000) + "}\n" + rows;

    assertThat(splitsOf(table.getBytes(ISO_8859_1), 16_000)).isGreaterThan(2);
  }

  private static byte[] spoilt(long seed) {
    Random random = new Random(seed);
    StringBuilder joined = new StringBuilder();
    while (joined.length() < 200_000) {
      joined.append(Mutations.spoiltCase(random));
    }
    return joined.toString().getBytes(ISO_8859_1);
  }

  /** Compares the rows of the splits with those of the whole, and counts the splits. */
  private static int splitsOf(byte[] stored, int splitBytes) throws IOException {
    Path file = Files.write(Files.createTempFile("games", ".pgn"), stored);
    try {
      Input input = new Input("games", file.toUri().toString(), 0, stored.length, true);
      Split split = new Split(input, 0, stored.length, false);
      SplitText whole = new SplitText(new LocalStorage(), split, ReadOptions.DEFAULT, bytes -> {});
      List<OpenSplit> splits = new ArrayList<>();
      // As on many cores, later splits are unpacked before the first is read.
      new StreamSplitter(whole, splitBytes).forEachRemaining(splits::add);

      assertThat(read(splits)).isEqualTo(Archives.read(file, Long.MAX_VALUE));
      assertThat(splits)
          .filteredOn(OpenSplit::endsInput)
          .containsExactly(splits.get(splits.size() - 1));
      return splits.size();
    } finally {
      Files.delete(file);
    }
  }

  private static Contents read(List<OpenSplit> splits) {
    GameReader reader = new GameReader(ReadOptions.DEFAULT);
    List<String> rows = new ArrayList<>();
    Extent extent = Extent.EMPTY;
    for (OpenSplit open : splits) {
      try (SplitReader games = new SplitReader(open, reader)) {
        while (games.next()) {
          rows.add(Archives.row(extent, reader.game()));
        }
        extent = extent.plus(games.extent());
      }
    }
    return new Contents(rows, extent);
  }
}
