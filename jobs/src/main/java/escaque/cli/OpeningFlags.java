package escaque.cli;

import escaque.analysis.opening.OpeningBook;
import escaque.spark.Engine;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that names openings. */
final class OpeningFlags {
  @Option(
      names = "--openings",
      paramLabel = "TSV_OR_DIR",
      description = "Name openings from these tables, in the Lichess format.")
  private @Nullable String tables;

  OpeningBook book() {
    return tables == null ? OpeningBook.standard() : OpeningBook.load(Engine.storage(), tables);
  }
}
