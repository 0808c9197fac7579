package escaque.input;

import escaque.input.packing.Archive;
import escaque.input.packing.BulkStream;
import escaque.input.packing.Packing;
import escaque.input.packing.PeekedStream;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes an input of each file of a tar or 7z archive. Such a file can be reached only through all
 * those before it, so an archive is kept open after each, for whichever thread wants a later one.
 */
final class SolidMembers {
  /** A larger tar archive is not listed, since that means reading all of it. */
  static final long MAX_LISTED_TAR = 100_000_000;

  /** Never more than have been in use at once. */
  private static final List<OpenArchive> IDLE = new ArrayList<>();

  /** An archive that stands at the member of this index. */
  private record OpenArchive(Archive archive, long listing, int index) {}

  private SolidMembers() {}

  /** The members that may hold games; or, if they cannot be listed, the file, as one text. */
  static List<Input> of(Storage storage, Input file, Consumer<SkippedFile> skipped) {
    List<Archive.Member> members = new ArrayList<>();
    try (Archive archive = open(storage, file)) {
      for (Archive.Member member = archive.next(); member != null; member = archive.next()) {
        members.add(member);
      }
    } catch (IOException e) {
      // Its reader meets the same damage, and reports it after the whole games.
      return List.of(file);
    }
    List<Integer> taken = new ArrayList<>();
    for (int index = 0; index < members.size(); index++) {
      if (FileNames.accept(file.name() + '/' + members.get(index).name(), skipped)) {
        taken.add(index);
      }
    }
    long listing = System.nanoTime();
    List<Input> inputs = new ArrayList<>();
    for (int index : taken) {
      Archive.Member member = members.get(index);
      Input.Part part =
          new Input.SolidMember(file, index, inputs.size() == taken.size() - 1, listing);
      inputs.add(file.part(member.name(), member.size(), part));
    }
    return inputs;
  }

  /** The content of a member, whose bytes count as progress. */
  static InputStream content(Storage storage, Input.SolidMember member, LongConsumer progress)
      throws IOException {
    OpenArchive idle = takeIdle(member);
    Archive archive = idle == null ? open(storage, member.archive()) : idle.archive();
    try {
      for (int index = idle == null ? -1 : idle.index(); index < member.index(); index++) {
        if (archive.next() == null) {
          throw new EOFException();
        }
      }
    } catch (IOException e) {
      archive.close();
      throw e;
    }
    return new Content(archive, member, progress);
  }

  private static Archive open(Storage storage, Input file) throws IOException {
    InputStream stored =
        new BufferedInputStream(new StoredBytes(storage, file, 0, file.size(), bytes -> {}));
    try {
      PeekedStream in = new PeekedStream(Packing.of(stored).unpack(stored));
      byte[] head = in.head(Archive.SIGNATURE_LENGTH);
      if (Archive.isTar(head)) {
        return Archive.tar(in);
      }
      in.close();
      return Archive.sevenZip(new StoredChannel(storage, file));
    } catch (IOException e) {
      stored.close();
      throw e;
    }
  }

  /** The archive that is nearest before a member. If none is, one is closed to make room. */
  private static synchronized @Nullable OpenArchive takeIdle(Input.SolidMember member)
      throws IOException {
    OpenArchive nearest =
        IDLE.stream()
            .filter(idle -> idle.listing() == member.listing() && idle.index() < member.index())
            .max(Comparator.comparingInt(OpenArchive::index))
            .orElse(null);
    if (nearest == null && !IDLE.isEmpty()) {
      IDLE.remove(0).archive().close();
    }
    IDLE.remove(nearest);
    return nearest;
  }

  private static synchronized void keep(OpenArchive idle) {
    IDLE.add(idle);
  }

  private static final class Content extends BulkStream {
    private final Archive archive;
    private final Input.SolidMember member;
    private final LongConsumer progress;
    private boolean isBroken;
    private boolean isClosed;

    Content(Archive archive, Input.SolidMember member, LongConsumer progress) {
      this.archive = archive;
      this.member = member;
      this.progress = progress;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      boolean wasBroken = isBroken;
      isBroken = true;
      int count = archive.read(into, offset, length);
      isBroken = wasBroken;
      progress.accept(Math.max(0, count));
      return count;
    }

    @Override
    public void close() throws IOException {
      if (isClosed) {
        return;
      }
      isClosed = true;
      if (isBroken || member.isLast()) {
        archive.close();
      } else {
        keep(new OpenArchive(archive, member.listing(), member.index()));
      }
    }
  }
}
