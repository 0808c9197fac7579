package escaque.input;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import escaque.input.Archives.Contents;
import escaque.input.Damage.Kind;
import escaque.text.UserError;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchivesTest {
  private static final int GAMES = 8000;
  private static final byte[] TEXT = games();

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"zst", "pzstd", "gz", "bz2", "xz", "zip"})
  void anArchiveReadsAsItsTextWhateverItIsCalled(String kind) throws IOException {
    assertThat(read(Archives.pack(kind, TEXT))).isEqualTo(read(TEXT));
  }

  @ParameterizedTest
  @ValueSource(strings = {"zst", "pzstd", "gz", "bz2", "xz"})
  void archivesJoinedByCatReadWhole(String kind) throws IOException {
    Path file = Files.write(folder.resolve("twice"), Archives.pack(kind, TEXT));
    Files.write(file, Archives.pack(kind, TEXT), StandardOpenOption.APPEND);
    assertThat(Archives.read(file, 50_000).rows()).hasSize(2 * GAMES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"zst", "pzstd", "gz", "bz2", "xz", "zip"})
  void aCutArchiveGivesTheGamesBeforeTheCutAndSaysSo(String kind) throws IOException {
    byte[] packed = Archives.pack(kind, TEXT);
    Contents cut = read(Arrays.copyOf(packed, packed.length * 3 / 4));
    int whole = cut.rows().size() - 1;
    assertThat(whole).isGreaterThan(GAMES / 2);
    assertThat(cut.rows().subList(0, whole)).isEqualTo(read(TEXT).rows().subList(0, whole));
    assertThat(cut.extent().damage())
        .extracting(Damage::kind)
        .containsExactly(Kind.CUT_OFF_ARCHIVE);
  }

  /** Here zstd-jni's own stream reports a clean end. */
  @ParameterizedTest
  @ValueSource(ints = {1, 4, 11, 12, 13, 16, 22, 40})
  void aCutJustAfterAFrameIsSeen(int bytesAfter) throws IOException {
    int firstFrame = Archives.pzstd(Arrays.copyOf(TEXT, 40_000), 40_000).length;
    Contents cut = read(Arrays.copyOf(Archives.pzstd(TEXT, 40_000), firstFrame + bytesAfter));
    assertThat(cut.extent().bytes()).isEqualTo(40_000);
    assertThat(cut.extent().damage())
        .extracting(Damage::kind)
        .containsExactly(Kind.CUT_OFF_ARCHIVE);
    assertThat(cut.rows().get(cut.rows().size() - 1)).startsWith("corrupt");
  }

  @ParameterizedTest
  @ValueSource(ints = {28, 31})
  void aLongZstdWindowIsRead(int windowLog) throws IOException {
    byte[] packed = Archives.pack("zst", TEXT);
    // After the magic number and the flags; making a real window would take gigabytes.
    packed[5] = (byte) ((windowLog - 10) << 3);
    assertThat(read(packed)).isEqualTo(read(TEXT));
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain", "zst", "pzstd", "gz", "zip"})
  void aFileThatShrinksOnceItIsFoundSaysSo(String kind) throws IOException {
    byte[] stored = kind.equals("plain") ? TEXT : Archives.pack(kind, TEXT);
    Path file = Files.write(folder.resolve("games"), stored);
    Input input =
        Inputs.find(new LocalStorage(), List.of(file.toString()), new SkippedFiles()).get(0);
    Files.write(file, Arrays.copyOf(stored, stored.length / 2));

    Extent extent = Archives.read(new LocalStorage(), input, 50_000).extent();
    assertThat(extent.games()).isBetween(GAMES / 3L, GAMES * 2L / 3);
    assertThat(extent.damage()).extracting(Damage::kind).containsExactly(Kind.FILE_SHRANK);
  }

  @Test
  void aDamagedFrameCostsOnlyItself() throws IOException {
    byte[] packed = Archives.pzstd(TEXT, 40_000);
    int secondFrame = Archives.pzstd(Arrays.copyOf(TEXT, 40_000), 40_000).length + 12;
    Arrays.fill(packed, secondFrame, secondFrame + 20, (byte) 0xff);
    Contents damaged = read(packed);
    assertThat(damaged.extent().games()).isBetween(GAMES * 9L / 10, GAMES - 1L);
    assertThat(damaged.extent().damage()).extracting(Damage::kind).contains(Kind.DAMAGED_ARCHIVE);
    assertThat(Archives.read(folder.resolve("games"), Long.MAX_VALUE)).isEqualTo(damaged);
  }

  @Test
  void utf16IsReadWholeAlsoWhenCompressed() throws IOException {
    byte[] wide = new String(TEXT, UTF_8).getBytes(UTF_16);
    assertThat(read(wide)).isEqualTo(read(TEXT));
    assertThat(read(Archives.pack("pzstd", wide))).isEqualTo(read(TEXT));
  }

  @ParameterizedTest
  @ValueSource(strings = {"zip gz", "zip zst", "zip zip", "gz zip", "pzstd gz", "zip zip bz2"})
  void anArchiveWithinAnotherReadsAsItsText(String kinds) throws IOException {
    assertThat(read(nest(kinds, TEXT))).isEqualTo(read(TEXT));
  }

  @Test
  void anInnerZipGivesAllItsGameFiles() throws IOException {
    ByteArrayOutputStream inner = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(inner)) {
      zip.putNextEntry(new ZipEntry("one.pgn"));
      zip.write("[Event \"1\"] 1. e4 *".getBytes(UTF_8));
      zip.putNextEntry(new ZipEntry("notes.doc"));
      zip.write("[Event \"2\"] 1. d4 *".getBytes(UTF_8));
      zip.putNextEntry(new ZipEntry("three.pgn.gz"));
      zip.write(Archives.pack("gz", "[Event \"3\"] 1. c4 *".getBytes(UTF_16)));
    }
    assertThat(read(Archives.pack("zip", inner.toByteArray())).rows())
        .extracting(row -> row.replaceAll(" line .* offset \\d+| \\[.*", "").strip())
        .containsExactly("valid e4", "valid c4");
  }

  @Test
  void aCutArchiveWithinAWholeOneIsSeen() throws IOException {
    byte[] inner = Archives.pack("gz", TEXT);
    Contents cut = read(Archives.pack("zip", Arrays.copyOf(inner, inner.length * 3 / 4)));
    assertThat(cut.rows()).hasSizeBetween(GAMES / 2, GAMES - 1);
    assertThat(cut.extent().damage()).hasSize(1);
  }

  @Test
  void archivesNestUpToTheLimit() throws IOException {
    byte[] deepest = nest("gz ".repeat(Layers.MAX_DEPTH), TEXT);
    assertThat(read(deepest).rows()).hasSize(GAMES);
    assertThat(read(Archives.pack("zip", deepest)).extent().damage())
        .extracting(Damage::kind)
        .containsExactly(Kind.ARCHIVE_TOO_DEEP);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFileWhoseNameIsNotUtf8IsRead() throws IOException {
    Files.write(Path.of(URI.create(folder.toUri() + "Espa%F1a.pgn")), TEXT);
    assertThat(Archives.read(folder, 50_000).rows()).hasSize(GAMES);
  }

  @Test
  void aPathGivenTwiceIsOneInput() throws IOException {
    String file = Files.write(folder.resolve("a.pgn"), TEXT).toString();
    assertThat(
            Inputs.find(
                new LocalStorage(), List.of(file, "-", folder.toString(), "-"), new SkippedFiles()))
        .hasSize(2);
  }

  @Test
  void foldersAndZipsGiveTheirGameFilesInOrder() throws IOException {
    Files.createDirectory(folder.resolve("sub"));
    for (String name :
        List.of(
            "b.PGN",
            "_a [1]:{x}.pgn",
            ".c.pgn",
            "._b.pgn",
            "d.txt.gz",
            "e.svg.zst",
            "f.png",
            "sub/g.zst")) {
      Files.write(folder.resolve(name), new byte[0]);
    }
    try (OutputStream file = Files.newOutputStream(folder.resolve("h.zip"));
        ZipOutputStream zip = new ZipOutputStream(file)) {
      for (String name : List.of("one.pgn", "logo.png", "__MACOSX/._one.pgn", "in/two.pgn")) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write("1. e4 *".getBytes(UTF_8));
      }
    }
    assertThat(Inputs.find(new LocalStorage(), List.of(folder.toString()), new SkippedFiles()))
        .extracting(input -> input.name().substring(folder.toString().length() + 1))
        .containsExactly(
            ".c.pgn",
            "_a [1]:{x}.pgn",
            "b.PGN",
            "d.txt.gz",
            "h.zip/one.pgn",
            "h.zip/in/two.pgn",
            "sub/g.zst");
    assertThat(Archives.read(folder, 1).rows()).hasSize(2);
  }

  @Test
  void aMissingFileOrAnEmptyFolderIsOneSentence() {
    assertThatThrownBy(() -> Archives.read(folder.resolve("none.pgn"), 1))
        .isInstanceOf(UserError.class)
        .hasMessageEndingWith("none.pgn: no such file or folder");
    assertThatThrownBy(() -> Archives.read(folder, 1))
        .isInstanceOf(UserError.class)
        .hasMessage("found no chess games in " + folder);
  }

  private Contents read(byte[] bytes) throws IOException {
    return Archives.read(Files.write(folder.resolve("games"), bytes), 50_000);
  }

  /** Packs a text in each of these ways, named from the outermost. */
  private static byte[] nest(String kinds, byte[] text) throws IOException {
    String[] parts = kinds.strip().split(" ", 2);
    return Archives.pack(parts[0], parts.length == 1 ? text : nest(parts[1], text));
  }

  private static byte[] games() {
    Random random = new Random(4);
    StringBuilder text = new StringBuilder();
    for (int game = 0; game < GAMES; game++) {
      text.append("[Event \"").append(Long.toHexString(random.nextLong() | Long.MIN_VALUE));
      text.append("\"]\n[White \"Peña\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 1-0\n\n");
    }
    return text.toString().getBytes(UTF_8);
  }
}
