package escaque.cli;

import escaque.console.Console;
import escaque.importer.ImportSettings;
import escaque.importer.Importer;
import escaque.output.Outputs;
import escaque.select.GameSample;
import escaque.select.ImportFilter;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.util.List;

final class ImportCommand extends Command {
  private final Flag<List<String>> paths = parameters("INPUT", "1..*", "A file, a folder, or -.");
  private final Flag<String> directory =
      required("--db DIR", "The database's folder; it is made if need be.");
  private final Flag<Boolean> replaces =
      toggle(
          "--replace",
          "Delete the stored games of a file's name or text, and take the file's in their place.");
  private final Flag<String> sample =
      option("--sample SHARE", "Store only this share of the games, such as 1%%.");
  private final Flag<Long> seed =
      option("--seed N", Long.class, "Picks another sample; 0 by default.");
  private final GameFilterFlags filters = include(new GameFilterFlags());
  private final OpeningFlags openings = include(new OpeningFlags());
  private final ReadFlags read = include(new ReadFlags());
  private final SparkFlags spark = include(new SparkFlags());

  ImportCommand(Console console) {
    super(console, "Add games to a Parquet database, bad ones included.");
  }

  @Override
  public Integer call() {
    spark.apply();
    String share = sample.orNull();
    if (share == null && seed.orNull() != null) {
      throw new UserError(
          new Phrase(
              "--seed needs --sample, to say how many games to pick",
              "--seed necesita --sample, que dice cuántas partidas tomar"));
    }
    ImportFilter filter =
        ImportFilter.of(
            filters.filters(), share == null ? null : GameSample.parse(share, seed.or(0L)));
    ImportSettings settings =
        new ImportSettings(read.options(), openings.book(), filter, replaces.or(false));
    Outputs.requireNotNested(directory.value());
    new Importer(console, settings).run(paths.value(), directory.value());
    return 0;
  }
}
