package escaque.input;

import java.io.Serializable;

/**
 * One text that may hold games: a file, or a member of a zip archive.
 *
 * @param name what to call it in messages; for a member, {@code archive.zip/member.pgn}
 * @param path the file, for {@link Storage#open}
 * @param start where its stored bytes start in that file
 * @param size how many bytes it takes there, or {@link #STREAM}
 * @param wasNamed whether the user named it, and did not just name a folder or archive with it
 * @param checksum the CRC-32 of a member's content, or {@link #NO_CHECKSUM}
 */
public record Input(
    String name, String path, long start, long size, boolean wasNamed, long checksum)
    implements Serializable {
  /** The size of a pipe, which can be read only once, from its start. */
  public static final long STREAM = -1;

  static final long NO_CHECKSUM = -1;

  /** A file of its own. */
  Input(String name, String path, long start, long size, boolean wasNamed) {
    this(name, path, start, size, wasNamed, NO_CHECKSUM);
  }

  public boolean isStream() {
    return size == STREAM;
  }

  boolean isMember() {
    return checksum != NO_CHECKSUM;
  }

  Input withChecksum(long other) {
    return new Input(name, path, start, size, wasNamed, other);
  }
}
