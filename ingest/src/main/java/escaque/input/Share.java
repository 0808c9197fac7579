package escaque.input;

import escaque.pgn.scan.TextSource;
import java.io.Closeable;
import java.util.List;

/** The text of one reader's share of an input. */
public sealed interface Share extends TextSource, Closeable permits SplitText, Relay.Leg {
  /** What the decoder met that no other share reports. */
  List<Damage> damage();

  boolean endsInput();
}
