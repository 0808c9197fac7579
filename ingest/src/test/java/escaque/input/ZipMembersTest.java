package escaque.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.input.Damage.Kind;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZipMembersTest {
  private static final byte[] ONE = "[White \"Ana\"]\n\n1. e4 e5 *\n".getBytes(UTF_8);
  private static final byte[] TWO = "[White \"Luis\"]\n\n1. d4 d5 *\n".getBytes(UTF_8);
  private static final List<Object> BOTH = List.of("e4 e5", "d4 d5");

  /** Where a member's header has its flags, and two of them. */
  private static final int FLAGS = 6;

  private static final int ENCRYPTED = 1;
  private static final int SIZES_COME_AFTER = 8;

  @TempDir Path folder;

  /** Zips that are written to a pipe or a socket are like this, as downloads of a folder are. */
  @Test
  void aStoredMemberNeedsNoSizeInItsHeader() throws IOException {
    byte[] zip = zip(ZipEntry.STORED, zip(ZipEntry.DEFLATED, ONE), TWO);
    zip[FLAGS] |= SIZES_COME_AFTER;
    Arrays.fill(zip, 14, 26, (byte) 0);
    assertThat(read(zip)).isEqualTo(BOTH);
  }

  @Test
  void aCutZipThatWasStreamedWithoutCompressionGivesEveryWholeMember() throws IOException {
    ByteArrayOutputStream zip = new ByteArrayOutputStream();
    for (byte[] member : List.of(ONE, TWO, ONE)) {
      byte[] alone = zip(ZipEntry.STORED, member);
      byte[] checksumAndSizes = Arrays.copyOfRange(alone, 14, 26);
      alone[FLAGS] |= SIZES_COME_AFTER;
      Arrays.fill(alone, 14, 26, (byte) 0);
      zip.write(alone, 0, new String(alone, ISO_8859_1).indexOf("PK\1\2"));
      zip.write(new byte[] {'P', 'K', 7, 8});
      zip.write(checksumAndSizes);
    }
    assertThat(read(Arrays.copyOf(zip.toByteArray(), zip.size() - 16)))
        .containsExactly("e4 e5", "d4 d5", "e4 e5", Kind.CUT_OFF_ARCHIVE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"IBM437", "UTF-8"})
  void aNameWithNoMarkIsCodePage437UnlessItIsUtf8(String charset) throws IOException {
    String name = new String("Peña.pgn".getBytes(charset), ISO_8859_1);
    Path file = folder.resolve("a.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file), ISO_8859_1)) {
      zip.putNextEntry(new ZipEntry(name));
    }
    assertThat(Inputs.find(new LocalStorage(), List.of(file.toString()), new SkippedFiles()))
        .extracting(Input::name)
        .containsExactly(file + "/Peña.pgn");
  }

  @Test
  void aMemberThatNeedsAPasswordCostsNoOther() throws IOException {
    byte[] zip = zip(ZipEntry.DEFLATED, ONE, TWO);
    zip[FLAGS] |= ENCRYPTED;
    assertThat(read(zip)).containsExactly(Kind.UNSUPPORTED_ARCHIVE, "d4 d5");
  }

  @Test
  void aChangedMoveIsSeenByTheChecksum() throws IOException {
    String zip = new String(zip(ZipEntry.STORED, ONE, TWO), ISO_8859_1);
    assertThat(read(zip.replace("e4 e5", "e4 e6").getBytes(ISO_8859_1)))
        .containsExactly("e4 e6", Kind.DAMAGED_ARCHIVE, "d4 d5");
  }

  @Test
  void aDamagedFileInAnInnerZipCostsNoOther() throws IOException {
    byte[] cut = Arrays.copyOf(Archives.pack("gz", ONE), 14);
    assertThat(read(zip(ZipEntry.DEFLATED, zip(ZipEntry.DEFLATED, cut, TWO))))
        .containsExactly("d4 d5", Kind.DAMAGED_ARCHIVE);
  }

  @ParameterizedTest
  @ValueSource(ints = {ZipEntry.STORED, ZipEntry.DEFLATED})
  void everyCutIsReported(int method) throws IOException {
    byte[] zip = zip(method, zip(method, ONE), TWO);
    for (int length = 4; length < zip.length; length++) {
      assertThat(read(Arrays.copyOf(zip, length)))
          .as("at %d", length)
          .endsWith(Kind.CUT_OFF_ARCHIVE);
    }
  }

  /** A changed name may hide a member, so names are left alone. */
  @ParameterizedTest
  @ValueSource(ints = {ZipEntry.STORED, ZipEntry.DEFLATED})
  void everyChangedByteIsHarmlessOrReported(int method) throws IOException {
    byte[] zip = zip(method, ONE, TWO);
    for (int at = 4; at < zip.length; at++) {
      byte[] changed = zip.clone();
      changed[at] ^= (byte) (".pgn".indexOf(zip[at]) < 0 ? 0x55 : 0);
      List<Object> found = read(changed);
      if (!found.equals(BOTH)) {
        assertThat(found).as("at %d", at).hasAtLeastOneElementOfType(Kind.class);
      }
    }
  }

  /** The moves of each input's games, and then its damage. */
  private List<Object> read(byte[] zip) throws IOException {
    Storage storage = new LocalStorage();
    Path file = Files.write(folder.resolve("games.zip"), zip);
    GameReader reader = new GameReader(ReadOptions.DEFAULT);
    List<Object> found = new ArrayList<>();
    for (Input input : Inputs.find(storage, List.of(file.toString()), new SkippedFiles())) {
      Split whole = new Split(input, 0, input.size(), false);
      try (var games = new SplitReader(storage, whole, ReadOptions.DEFAULT, reader, bytes -> {})) {
        while (games.next()) {
          found.add(reader.game().san());
        }
        games.extent().damage().forEach(damage -> found.add(damage.kind()));
      }
    }
    return found;
  }

  private static byte[] zip(int method, byte[]... members) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(packed)) {
      for (int index = 0; index < members.length; index++) {
        ZipEntry entry = new ZipEntry(index + ".pgn");
        CRC32 checksum = new CRC32();
        checksum.update(members[index]);
        entry.setMethod(method);
        entry.setTime(0);
        entry.setSize(members[index].length);
        entry.setCrc(checksum.getValue());
        zip.putNextEntry(entry);
        zip.write(members[index]);
      }
    }
    return packed.toByteArray();
  }
}
