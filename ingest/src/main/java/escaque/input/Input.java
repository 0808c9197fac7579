package escaque.input;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * One text that may hold games: a file, a member of an archive, or a sheet of a workbook.
 *
 * @param name what to call it in messages; for a member, {@code archive.zip/member.pgn}
 * @param path the file, for {@link Storage#open}
 * @param start where its stored bytes start in that file
 * @param size how many bytes are read for it, or {@link #STREAM}
 * @param wasNamed whether the user named it, and did not just name a folder or archive with it
 * @param checksum the CRC-32 of a zip member's content, or {@link #NO_CHECKSUM}
 * @param part which part of the file it is, if a range of bytes cannot say
 */
public record Input(
    String name,
    String path,
    long start,
    long size,
    boolean wasNamed,
    long checksum,
    @Nullable Part part)
    implements Serializable {
  /** The size of a pipe, which can be read only once, from its start. */
  public static final long STREAM = -1;

  static final long NO_CHECKSUM = -1;

  /** A part of a file that has no bytes of its own there. */
  public sealed interface Part extends Serializable {
    /** Its place among the file's parts, from 0. */
    int index();
  }

  /** A sheet of a workbook that has several. */
  record Sheet(int index) implements Part {}

  /**
   * A file of a tar or 7z archive.
   *
   * @param isLast whether no later one is read
   * @param listing tells this listing of the archive from any other, since the file may change
   */
  record SolidMember(Input archive, int index, boolean isLast, long listing) implements Part {}

  /** A file of its own. */
  Input(String name, String path, long start, long size, boolean wasNamed) {
    this(name, path, start, size, wasNamed, NO_CHECKSUM, null);
  }

  public boolean isStream() {
    return size == STREAM;
  }

  boolean isZipMember() {
    return checksum != NO_CHECKSUM;
  }

  Input withChecksum(long other) {
    return new Input(name, path, start, size, wasNamed, other, part);
  }

  /** A part of this file. */
  Input part(String partName, long partSize, Part which) {
    return new Input(name + '/' + partName, path, start, partSize, false, NO_CHECKSUM, which);
  }
}
