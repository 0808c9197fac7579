package escaque.input;

import escaque.pgn.scan.TextSource;
import java.io.Closeable;
import java.util.List;

/** The text of a split, ready for a {@link SplitReader}. */
public sealed interface OpenSplit extends TextSource, Closeable
    permits SplitText, StreamSplitter.BufferedSplit {
  /** What the decoder met that no other split reports. */
  List<Damage> damage();

  /** The members of an inner archive that were not read, which no other split reports. */
  List<SkippedFile> skipped();

  /** Whether the text is a {@link RowText}. Finding out may start reading it. */
  boolean hasRows();

  boolean endsInput();
}
