package escaque.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tar and 7z archives. */
class SolidArchivesTest {
  private static final Map<String, String> FILES =
      new TreeMap<>(
          Map.of(
              "a.pgn",
              "\n1. e4 e5 *\n",
              "b.pdf",
              "x",
              "c/Peña.csv",
              "white,moves\nAna,d4 d5\n",
              "d.txt",
              "1. c4 c5"));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"x.tar", "x.tar.gz", "x.7z"})
  void eachFileIsAnInputOfItsOwn(String name) throws IOException {
    Found found = Found.in(write(name, FILES));
    assertThat(found.games())
        .containsExactly(
            name + "/a.pgn:2 e4 e5", name + "/c/Peña.csv:2 d4 d5", name + "/d.txt:1 c4 c5");
    assertThat(found.notes()).singleElement().asString().contains(name + "/b.pdf (PDF");
  }

  @ParameterizedTest
  @ValueSource(strings = {"x.tar.gz", "x.7z"})
  void anInnerOneIsOneText(String name) throws IOException {
    byte[] zip = Archives.pack("zip", Files.readAllBytes(write(name, FILES)));
    assertThat(Found.in(Files.write(folder.resolve("z"), zip)).games())
        .extracting(game -> game.split(" ", 2)[1])
        .containsExactly("e4 e5", "d4 d5", "c4 c5");
  }

  @Test
  void membersInOrderUnpackTheArchiveOnceAndAnyOrderWorks() throws IOException {
    Map<String, String> files = new TreeMap<>();
    IntStream.range(100, 300)
        .forEach(number -> files.put(number + ".pgn", "[Round \"" + number + "\"] *"));
    CountingStorage storage = new CountingStorage();
    List<Input> inputs =
        Inputs.find(storage, List.of(write("x.tar.gz", files).toString()), new SkippedFiles());
    storage.opened = 0;
    inputs.forEach(input -> Archives.read(storage, input, 10));
    assertThat(storage.opened).isEqualTo(1);

    for (int index : List.of(150, 3, 3, 199, 4)) {
      assertThat(Archives.read(storage, inputs.get(index), 10).rows())
          .singleElement()
          .asString()
          .contains("\"" + (100 + index) + "\"");
    }
  }

  @Test
  void aCutTarGivesItsWholeFilesAndSaysSo() throws IOException {
    byte[] tar = Files.readAllBytes(write("x.tar", FILES));
    for (int length : List.of(1024, 1100, 1536, 2048)) {
      Found found = Found.in(Files.write(folder.resolve("x.tar"), Arrays.copyOf(tar, length)));
      assertThat(found.games()).containsExactly("x.tar:2 e4 e5");
      assertThat(found.notes()).as("at %d", length).contains("cut-off-archive");
    }
  }

  @Test
  void aCut7zIsDamaged() throws IOException {
    byte[] whole = Files.readAllBytes(write("x.7z", FILES));
    assertThat(
            Found.in(Files.write(folder.resolve("x.7z"), Arrays.copyOf(whole, whole.length - 9)))
                .notes())
        .containsExactly("damaged-file");
  }

  private Path write(String name, Map<String, String> files) throws IOException {
    Path path = folder.resolve(name);
    if (!name.endsWith(".7z")) {
      return Files.write(path, name.endsWith(".gz") ? Archives.pack("gz", tar(files)) : tar(files));
    }
    try (SevenZOutputFile archive = new SevenZOutputFile(path.toFile())) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        SevenZArchiveEntry entry = new SevenZArchiveEntry();
        entry.setName(file.getKey());
        archive.putArchiveEntry(entry);
        archive.write(file.getValue().getBytes(UTF_8));
        archive.closeArchiveEntry();
      }
    }
    return path;
  }

  private static byte[] tar(Map<String, String> files) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (TarArchiveOutputStream archive = new TarArchiveOutputStream(packed, "UTF-8")) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        TarArchiveEntry entry = new TarArchiveEntry("./" + file.getKey());
        entry.setSize(file.getValue().length());
        archive.putArchiveEntry(entry);
        archive.write(file.getValue().getBytes(UTF_8));
        archive.closeArchiveEntry();
      }
    }
    return packed.toByteArray();
  }

  private static final class CountingStorage implements Storage {
    private static final long serialVersionUID = 1;
    private final LocalStorage local = new LocalStorage();
    private int opened;

    @Override
    public boolean isFolder(String path) {
      return local.isFolder(path);
    }

    @Override
    public List<StoredFile> list(String path) throws IOException {
      return local.list(path);
    }

    @Override
    public InputStream open(String path, long offset) throws IOException {
      opened++;
      return local.open(path, offset);
    }
  }
}
