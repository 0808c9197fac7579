package escaque.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import escaque.spark.Engine;
import escaque.store.Duck;
import escaque.store.table.Database;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An input that cannot be cut is stored the same, whether in one part or in many. */
class StreamImportTest {
  private static final ImportSizes SHORT_SPLITS = new ImportSizes(40_000, 1 << 20, Long.MAX_VALUE);
  private static final byte[] TEXT = NumberedGames.of("Open", 20_000).getBytes(UTF_8);

  @TempDir Path folder;

  @Test
  void aCutOffArchiveIsSharedAmongTheCores() throws IOException {
    assumeTrue(Engine.threadsHere() > 1, "there is only one core");
    byte[] packed = AnySplitTest.gzip(TEXT);
    Path file = Files.write(folder.resolve("open.gz"), Arrays.copyOf(packed, packed.length - 500));

    NumberedGames.importWith(ImportSizes.USUAL, folder.resolve("whole"), file);
    NumberedGames.importWith(SHORT_SPLITS, folder.resolve("split"), file);

    assertSplitEqualsWhole();
    assertThat(database("split").sources().get(0).damage()).hasSize(1);
  }

  @Test
  void soIsAPipe() throws IOException {
    importPipe(ImportSizes.USUAL, "whole");
    importPipe(SHORT_SPLITS, "split");

    assertSplitEqualsWhole();
    assertThat(database("split").sources().get(0).games()).isEqualTo(20_000);
  }

  private void importPipe(ImportSizes sizes, String name) {
    InputStream before = System.in;
    System.setIn(new ByteArrayInputStream(TEXT));
    try {
      NumberedGames.importWith(sizes, folder.resolve(name), "-");
    } finally {
      System.setIn(before);
    }
  }

  private void assertSplitEqualsWhole() throws IOException {
    assertThat(database("whole").slices()).hasSize(1);
    assertThat(database("split").slices()).hasSizeGreaterThan(2);
    assertThat(Duck.rows(folder.resolve("split"))).isEqualTo(Duck.rows(folder.resolve("whole")));
    assertThat(database("split").sources()).isEqualTo(database("whole").sources());
  }

  private Database database(String name) {
    return Database.open(folder.resolve(name).toString());
  }
}
