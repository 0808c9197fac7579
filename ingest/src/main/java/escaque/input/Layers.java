package escaque.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.input.format.FileFormat;
import escaque.input.format.OfficeFile;
import escaque.input.format.ParquetTable;
import escaque.input.format.SkipReason;
import escaque.input.format.TextFormats;
import escaque.input.format.UnreadFormatException;
import escaque.input.packing.Archive;
import escaque.input.packing.Packing;
import escaque.input.packing.PeekedStream;
import escaque.pgn.ReadOptions;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.jspecify.annotations.Nullable;

/**
 * Takes off an input's layers, one by one, until there is text for the game reader: compression,
 * inner archives, a wide encoding, and last a format such as CSV.
 *
 * @param losses is told of each failure that cost only one member of an inner archive
 * @param skipped is told of each member or sheet that is not read
 */
record Layers(ReadOptions options, Consumer<IOException> losses, Consumer<SkippedFile> skipped) {
  static final int MAX_DEPTH = 8;

  /** An archive lies within as many others as the limit allows. */
  static final class TooDeep extends IOException {
    private static final long serialVersionUID = 1;
  }

  /** The format of unpacked bytes that have no other layer, and so may be cut; otherwise null. */
  static @Nullable FileFormat bareFormat(InputStream unpacked, String name, ReadOptions options) {
    PeekedStream in = new PeekedStream(unpacked);
    byte[] head = in.head(FileFormat.SIGNATURE_LENGTH);
    try {
      FileFormat format = FileFormat.ofBinary(head, FileNames.extension(name));
      if (format != FileFormat.TEXT) {
        return format;
      }
      return isPacked(head) || Recoding.isNeeded(head, options)
          ? null
          : FileFormat.ofText(in, FileNames.extension(name));
    } catch (UnreadFormatException e) {
      // Whoever reads the file meets this again, and says so.
      return null;
    }
  }

  /** All of a file that must be read from its end, and is in no storage that allows that. */
  static byte[] load(InputStream in) throws IOException {
    int limit = (int) Math.min(Runtime.getRuntime().maxMemory() / 4, 1 << 30);
    try (in) {
      byte[] file = in.readNBytes(limit);
      if (file.length == limit) {
        throw new UnreadFormatException(SkipReason.TOO_LARGE);
      }
      return file;
    }
  }

  /** The encoding in which the game reader expects text that a library has decoded. */
  static Charset charsetOf(ReadOptions options) {
    return Objects.requireNonNullElse(options.scannedEncoding(), UTF_8);
  }

  /** The text of an input less its outermost packing; that of a table is a {@link RowText}. */
  InputStream text(InputStream unpacked, String name) throws IOException {
    return text(unpacked, name, 1);
  }

  /** As {@link #text(InputStream, String)}, for what lies within so many layers of packing. */
  InputStream text(InputStream unpacked, String name, int depth) throws IOException {
    PeekedStream in = new PeekedStream(unpacked);
    byte[] head = in.head(FileFormat.SIGNATURE_LENGTH);
    if (head.length < Packing.SIGNATURE_LENGTH) {
      in.requireSoundHead();
    }
    FileFormat format = FileFormat.ofBinary(head, FileNames.extension(name));
    if (format == FileFormat.OFFICE) {
      return OfficeFile.open(
          load(in),
          charsetOf(options),
          (sheet, reason) -> skipped.accept(new SkippedFile(name + '/' + sheet, reason)));
    } else if (format == FileFormat.PARQUET) {
      return ParquetTable.open(
          new SeekableInMemoryByteChannel(load(in)), 0, Long.MAX_VALUE, charsetOf(options));
    } else if (!isPacked(head)) {
      return converted(
          Recoding.isNeeded(head, options)
              ? new PeekedStream(Recoding.apply(in, head, options))
              : in,
          name);
    } else if (depth == MAX_DEPTH) {
      throw new TooDeep();
    }
    InputStream packed = new BufferedInputStream(in);
    Packing packing = Packing.of(head);
    if (packing != Packing.PLAIN && packing != Packing.ZIP) {
      return text(packing.unpack(packed), name, depth + 1);
    }
    Archive archive =
        packing == Packing.ZIP
            ? Archive.zip(packed)
            : Archive.isTar(head)
                ? Archive.tar(packed)
                : Archive.sevenZip(new SeekableInMemoryByteChannel(load(packed)));
    return new JoinedMembers(archive, name, this, depth + 1);
  }

  private InputStream converted(PeekedStream text, String name) throws IOException {
    try {
      FileFormat format = FileFormat.ofText(text, FileNames.extension(name));
      return format == FileFormat.TEXT ? text : TextFormats.open(format, text, charsetOf(options));
    } catch (UnreadFormatException e) {
      // Damage, and not the format, may be why no moves were seen.
      text.requireSoundHead();
      throw e;
    }
  }

  private static boolean isPacked(byte[] head) {
    return Packing.of(head) != Packing.PLAIN || Archive.isTar(head) || Archive.isSevenZip(head);
  }
}
