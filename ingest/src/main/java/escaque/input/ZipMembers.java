package escaque.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import escaque.input.packing.ZipStream;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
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
  private static final int DESCRIPTOR_SIGNATURE = 0x08074b50;
  private static final int MAX_DESCRIPTOR_LENGTH = 24;

  private ZipMembers() {}

  /** The members that may hold games, in order. */
  static List<Input> of(Storage storage, Input archive, Consumer<SkippedFile> skipped)
      throws IOException {
    List<Input> members;
    try {
      members = inDirectory(storage, archive);
    } catch (IOException e) {
      // The directory is at the end, so it is the first thing that a cut takes.
      members = beforeCut(storage, archive);
    }
    // The member at a cut is read whatever it is called, since reading it reports the cut.
    return members.stream()
        .filter(
            member ->
                member.checksum() == LOST_CHECKSUM
                    || (!member.name().endsWith("/") && FileNames.accept(member.name(), skipped)))
        .toList();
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
      return entries.stream().map(entry -> member(archive, entry, 0, endOf(entry))).toList();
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
    List<Input> members = new ArrayList<>();
    for (long start = 0; start >= 0; ) {
      start = addMembersFrom(start, storage, archive, members);
    }
    if (members.isEmpty()) {
      return List.of(archive.withChecksum(LOST_CHECKSUM));
    }
    Input last = members.remove(members.size() - 1);
    members.add(
        new Input(
            last.name(),
            last.path(),
            last.start(),
            archive.size() - last.start(),
            false,
            LOST_CHECKSUM,
            null));
    return members;
  }

  /**
   * Follows the members' headers from an offset.
   *
   * @return where to go on after a bare member, which the library cannot pass; otherwise -1
   */
  private static long addMembersFrom(long base, Storage storage, Input archive, List<Input> members)
      throws IOException {
    InputStream stored = new BufferedInputStream(storage.open(archive.path(), base));
    ZipArchiveEntry entry = null;
    try (ZipArchiveInputStream zip = new ZipStream(stored, false)) {
      for (entry = zip.getNextEntry(); entry != null; ) {
        if (ZipStream.isBare(entry)) {
          return addBareMember(entry, base, stored, archive, members);
        }
        ZipArchiveEntry next = zip.getNextEntry();
        long end = next == null ? archive.size() : base + next.getLocalHeaderOffset();
        members.add(member(archive, entry, base, end));
        entry = next;
      }
    } catch (IOException e) {
      // Reading the last member meets the same damage, and reports it after the whole games.
      if (entry != null) {
        members.add(member(archive, entry, base, archive.size()));
      }
    }
    return -1;
  }

  /** A bare member ends at a descriptor: a signature, its checksum, and its size so far. */
  private static long addBareMember(
      ZipArchiveEntry entry, long base, InputStream content, Input archive, List<Input> members)
      throws IOException {
    // The last twelve bytes read, as three little-endian ints.
    int signature = 0;
    int checksum = 0;
    int size = 0;
    long length = -3 * Integer.BYTES;
    for (int value = content.read(); value >= 0; value = content.read()) {
      signature = signature >>> 8 | checksum << 24;
      checksum = checksum >>> 8 | size << 24;
      size = size >>> 8 | value << 24;
      length++;
      if (signature == DESCRIPTOR_SIGNATURE && size == (int) length) {
        long end = base + entry.getDataOffset() + length;
        members.add(
            member(archive, entry, base, end).withChecksum(Integer.toUnsignedLong(checksum)));
        int next =
            new String(content.readNBytes(MAX_DESCRIPTOR_LENGTH), ISO_8859_1)
                .indexOf(MEMBER_SIGNATURE);
        return next < 0 ? -1 : end + 3 * Integer.BYTES + next;
      }
    }
    members.add(member(archive, entry, base, archive.size()));
    return -1;
  }

  /** The entry's offsets count from {@code base}. */
  private static Input member(Input archive, ZipArchiveEntry entry, long base, long end) {
    long start = base + entry.getLocalHeaderOffset();
    String name = archive.name() + '/' + ZipStream.nameOf(entry);
    return new Input(name, archive.path(), start, end - start, false, entry.getCrc(), null);
  }
}
