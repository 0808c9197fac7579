package escaque.check;

import escaque.input.Damage;
import escaque.input.Extent;
import java.io.IOException;

/** One of the output formats. */
interface Printer {
  /** Prints a game; {@code before} is what the file holds before the game's split. */
  void verdict(String file, Extent before, Verdict verdict) throws IOException;

  void damage(String file, Damage damage) throws IOException;

  void totals(CheckTotals totals) throws IOException;

  void flush() throws IOException;
}
