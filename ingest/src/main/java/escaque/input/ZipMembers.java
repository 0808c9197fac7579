package escaque.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ChecksumInputStream;

/** Cuts a zip archive into inputs, each of which a task can read with no look at the others. */
final class ZipMembers {
  /** The checksum of the member at which a cut-off archive ends; no text has it. */
  static final long LOST_CHECKSUM = Long.MAX_VALUE;

  private static final String MEMBER_SIGNATURE = "PK\3\4";
  private static final int MAX_DESCRIPTOR_LENGTH = 24;

  private ZipMembers() {}

  /** The members that may hold games, in order. */
  static List<Input> of(Storage storage, Input archive) throws IOException {
    try {
      return inDirectory(storage, archive);
    } catch (IOException e) {
      // The directory is at the end, so it is the first thing that a cut takes.
      return beforeCut(storage, archive);
    }
  }

  /** The content of the member whose stored bytes these are. */
  static InputStream unpack(InputStream stored) throws IOException {
    ZipArchiveInputStream zip = new ZipStream(stored, false);
    ZipArchiveEntry entry = zip.getNextEntry();
    if (entry == null) {
      throw new ZipException("no member starts here");
    }
    // Its header does not say where such a member ends, but the stored bytes end there.
    boolean isBare =
        entry.getMethod() == ZipArchiveEntry.STORED
            && entry.getGeneralPurposeBit().usesDataDescriptor()
            && !entry.getGeneralPurposeBit().usesEncryption();
    return isBare ? stored : zip;
  }

  /** A member's content, which fails at its end unless it has this checksum. */
  static InputStream verified(InputStream content, long checksum) throws IOException {
    return ChecksumInputStream.builder()
        .setInputStream(content)
        .setChecksum(new CRC32())
        .setExpectedChecksumValue(checksum)
        .get();
  }

  private static List<Input> inDirectory(Storage storage, Input archive) throws IOException {
    StoredChannel channel = new StoredChannel(storage, archive);
    try (ZipFile zip = ZipFile.builder().setSeekableByteChannel(channel).get()) {
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntriesInPhysicalOrder());
      long end = entries.isEmpty() ? 0 : endOf(entries.get(entries.size() - 1));
      // A cut can leave the directory of an inner zip last, and damage can end a directory early.
      if (zip.getFirstLocalFileHeaderOffset() != 0 || isBeforeMember(storage, archive, end)) {
        throw new ZipException("the directory does not list the archive's members");
      }
      return entries.stream()
          .filter(Inputs::mayHoldGames)
          .map(entry -> member(archive, entry, endOf(entry)))
          .toList();
    }
  }

  private static long endOf(ZipArchiveEntry entry) {
    return entry.getDataOffset() + entry.getCompressedSize();
  }

  private static boolean isBeforeMember(Storage storage, Input archive, long offset)
      throws IOException {
    try (InputStream in = storage.open(archive.path(), offset)) {
      byte[] next = in.readNBytes(MAX_DESCRIPTOR_LENGTH + MEMBER_SIGNATURE.length());
      return new String(next, ISO_8859_1).contains(MEMBER_SIGNATURE);
    }
  }

  private static List<Input> beforeCut(Storage storage, Input archive) throws IOException {
    List<ZipArchiveEntry> entries = new ArrayList<>();
    InputStream stored = new BufferedInputStream(storage.open(archive.path(), 0));
    try (ZipArchiveInputStream zip = new ZipStream(stored, false)) {
      for (ZipArchiveEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        entries.add(entry);
      }
    } catch (IOException e) {
      // Reading the last member meets the same damage, and reports it after the whole games.
    }
    if (entries.isEmpty()) {
      return List.of(archive.withChecksum(LOST_CHECKSUM));
    }
    List<Input> members = new ArrayList<>();
    ZipArchiveEntry last = entries.get(0);
    for (ZipArchiveEntry next : entries.subList(1, entries.size())) {
      if (Inputs.mayHoldGames(last)) {
        members.add(member(archive, last, next.getLocalHeaderOffset()));
      }
      last = next;
    }
    members.add(member(archive, last, archive.size()).withChecksum(LOST_CHECKSUM));
    return members;
  }

  private static Input member(Input archive, ZipArchiveEntry entry, long end) {
    long start = entry.getLocalHeaderOffset();
    String name = archive.name() + '/' + entry.getName();
    return new Input(name, archive.path(), start, end - start, false, entry.getCrc());
  }
}
