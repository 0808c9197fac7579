package escaque.export.format;

import java.io.IOException;

/** One format. A writer is made for some rows and a buffer. */
public interface GameWriter {
  /** Appends the game of the current row. */
  void write() throws IOException;
}
