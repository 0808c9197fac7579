package escaque.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No file of a folder or an archive is passed over in silence. */
class SkippedFilesTest {
  private static final byte[] GAME = "1. e4 e5 *".getBytes(UTF_8);

  @TempDir Path folder;
  private final SkippedFiles skipped = new SkippedFiles();

  @Test
  void manyFilesTakeTwoLines() throws IOException {
    Files.write(folder.resolve("a.pgn"), GAME);
    Files.writeString(folder.resolve("notes.txt"), "Bring the clocks.");
    for (String name : List.of("base.cbh", "book.pdf", "old.rar", "._a.pgn", ".DS_Store")) {
      Files.writeString(folder.resolve(name), "x");
    }
    for (int photo = 100; photo < 400; photo++) {
      Files.writeString(folder.resolve(photo + ".jpg"), "x");
    }

    assertThat(readAll(folder)).isEqualTo(1);
    assertThat(notes())
        .containsExactly(
            "warning: not read: base.cbh (a ChessBase database; save it as PGN in ChessBase); book.pdf (PDF; copy its text into a .txt file); old.rar (a rar archive; unpack it first)",
            "passed over: notes.txt (no games found); 100.jpg, 101.jpg, 102.jpg and 297 more (not named as a file of games; to read one, give its own path)");
    skipped.throwIfAnyWasNeeded();
  }

  @Test
  void membersOfOuterAndInnerZipsAreNamed() throws IOException {
    Files.write(folder.resolve("a.zip"), zip("b.si4", zip("c.pdf", GAME)));

    assertThat(readAll(folder)).isEqualTo(1);
    assertThat(notes())
        .singleElement()
        .asString()
        .contains("a.zip/b.si4 (a Scid", "a.zip/in.zip/c.pdf (PDF");
  }

  @Test
  void aFileThatCannotBeOpenedCostsNoOtherAndFailsAtTheEnd() throws IOException {
    Files.createSymbolicLink(folder.resolve("a.pgn"), folder.resolve("gone"));
    Files.write(folder.resolve("b.pgn"), GAME);

    assertThat(readAll(folder)).isEqualTo(1);
    assertThatThrownBy(skipped::throwIfAnyWasNeeded)
        .hasMessage("cannot read " + folder.resolve("a.pgn") + ": no such file or folder");
  }

  @Test
  void aFolderWithNothingToReadSaysWhatItHolds() throws IOException {
    Files.writeString(folder.resolve("base.cbv"), "x");

    assertThatThrownBy(() -> readAll(folder))
        .hasMessageContainingAll(
            "found no chess games in " + folder, "base.cbv (a ChessBase database");
  }

  private long readAll(Path path) {
    Storage storage = new LocalStorage();
    long games = 0;
    for (Input input : Inputs.find(storage, List.of(path.toString()), skipped)) {
      Extent extent = Archives.read(storage, input, Long.MAX_VALUE).extent();
      assertThat(skipped.afterReading(input, extent)).isEmpty();
      games += extent.games();
    }
    return games;
  }

  private List<String> notes() {
    return skipped.notes().stream().map(note -> note.english().replace(folder + "/", "")).toList();
  }

  /** A zip of a file of this name, and of another with this content. */
  private static byte[] zip(String unread, byte[] content) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(packed)) {
      zip.putNextEntry(new ZipEntry(unread));
      zip.putNextEntry(new ZipEntry("in.zip"));
      zip.write(content);
    }
    return packed.toByteArray();
  }
}
