package escaque.input;

import escaque.input.format.FileFormat;
import escaque.input.packing.Packing;
import escaque.input.packing.PzstdFrames;
import escaque.pgn.ReadOptions;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Cuts an input into splits. Plain text, NDJSON and Parquet can be cut anywhere, since a reader
 * finds its first game, line or row group; pzstd between frames.
 */
public final class Splits {
  /** About how much text a stored byte of a pzstd dump holds. */
  private static final int PZSTD_RATIO = 6;

  private Splits() {}

  /** The splits in order, each with about {@code textBytes} of text; at least one. */
  public static List<Split> plan(
      Storage storage, Input input, ReadOptions options, long textBytes) {
    if (input.isStream() || input.part() != null) {
      return List.of(new Split(input, 0, input.size(), false));
    }
    try (InputStream in = new BufferedInputStream(storage.open(input.path(), input.start()))) {
      boolean isFramed = PzstdFrames.startsWithHeader(in);
      Packing packing = Packing.of(in);
      long storedBytes = Math.max(1, isFramed ? textBytes / PZSTD_RATIO : textBytes);
      List<Split> whole = List.of(new Split(input, 0, input.size(), isFramed));
      if (isFramed ? input.size() <= storedBytes : packing != Packing.PLAIN) {
        return whole;
      }
      FileFormat format;
      try (InputStream unpacked = packing.unpack(in)) {
        format = Layers.bareFormat(unpacked, input.name(), options);
      }
      if (isFramed) {
        return format == FileFormat.TEXT ? betweenFrames(storage, input, storedBytes) : whole;
      }
      boolean canBeCut =
          format == FileFormat.TEXT
              || format == FileFormat.JSON_LINES
              || format == FileFormat.PARQUET;
      return format != null && canBeCut && input.size() > 0
          ? evenly(input, storedBytes, format)
          : whole;
    } catch (IOException e) {
      throw new UserError(
          Phrase.of(
              "cannot read {0}: {1}", "no se puede leer {0}: {1}", input.name(), IoErrors.cause(e)),
          e);
    }
  }

  private static List<Split> evenly(Input input, long storedBytes, FileFormat format) {
    List<Split> splits = new ArrayList<>();
    long count = (input.size() - 1) / storedBytes + 1;
    long length = (input.size() + count - 1) / count;
    for (long start = 0; start < input.size(); start += length) {
      splits.add(new Split(input, start, Math.min(length, input.size() - start), false, format));
    }
    return splits;
  }

  private static List<Split> betweenFrames(Storage storage, Input input, long storedBytes)
      throws IOException {
    List<Split> splits = new ArrayList<>();
    long start = 0;
    try (InputStream in = storage.open(input.path(), input.start())) {
      long end = 0;
      for (long size = PzstdFrames.frameSize(in.readNBytes(PzstdFrames.HEADER_LENGTH));
          size >= 0 && end + PzstdFrames.HEADER_LENGTH + size < input.size();
          size = PzstdFrames.frameSize(in.readNBytes(PzstdFrames.HEADER_LENGTH))) {
        in.skipNBytes(size);
        end += PzstdFrames.HEADER_LENGTH + size;
        if (end - start >= storedBytes) {
          splits.add(new Split(input, start, end - start, true));
          start = end;
        }
      }
    } catch (EOFException e) {
      // The file has shrunk since it was found, as the reader of the last split will report.
    }
    splits.add(new Split(input, start, input.size() - start, true));
    return splits;
  }
}
