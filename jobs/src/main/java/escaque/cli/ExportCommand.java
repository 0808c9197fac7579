package escaque.cli;

import static escaque.console.Counts.count;

import escaque.console.Console;
import escaque.export.Destination;
import escaque.export.Export;
import escaque.export.Style;
import escaque.export.Style.Format;
import escaque.export.Style.Kinds;
import escaque.export.Style.Plies;
import escaque.export.Tally;
import escaque.rules.Notation;
import escaque.select.Filters;
import escaque.select.Selection;
import escaque.spark.Engine;
import escaque.store.Database;
import escaque.text.UserError;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "export",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Writes a database's games as PGN, CSV, JSON Lines or EPD, in input order.")
final class ExportCommand implements Callable<Integer> {
  private static final String STANDARD_OUTPUT = "-";

  @Option(names = "--db", paramLabel = "DIR", required = true, description = "The database.")
  private String folder = "";

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description =
          "Where to write; by default, standard output. A name that ends in .zst, .gz, .bz2, .xz or"
              + " .zip is compressed.")
  private String out = STANDARD_OUTPUT;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "pgn, csv, jsonl or epd. By default, what the file's name says, or else pgn.")
  private @Nullable Format format;

  @Option(
      names = {"--notation", "--lang"},
      paramLabel = "LANG",
      converter = ReadFlags.NotationConverter.class,
      description = "The piece letters to write, such as es for R D T A C. By default, en.")
  private Notation notation = Notation.ENGLISH;

  @Option(
      names = "--include-bad",
      description = "Also write illegal, corrupt and unsupported games, as their original text.")
  private boolean includesBad;

  @Option(names = "--only-bad", description = "Write only those games.")
  private boolean wantsOnlyBad;

  @Option(names = "--all-plies", description = "In EPD, every position of a game, not its last.")
  private boolean wantsAllPlies;

  @Mixin private FilterFlags filterFlags = new FilterFlags();
  @Mixin private SparkFlags spark = new SparkFlags();

  private final Console console;

  ExportCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    spark.apply();
    Style style = style();
    Filters filters = filterFlags.filters();
    Engine.startInBackground();
    Database database = Database.open(folder);
    try (Destination destination =
        out.equals(STANDARD_OUTPUT)
            ? Destination.of(console.out())
            : Destination.of(out, database)) {
      Selection selection = Selection.of(database, filters);
      Tally tally = new Export(console, database, style).write(selection, destination);
      String summary = tally.matched() == 0 ? selection.noMatch().english() : summary(tally);
      console.err().println(Console.inert(summary));
    }
    return 0;
  }

  private Style style() {
    Format chosen = format != null ? format : Format.ofFile(out);
    Kinds kinds = wantsOnlyBad ? Kinds.BAD : includesBad ? Kinds.ALL : Kinds.SOUND;
    if (chosen == Format.EPD && (kinds != Kinds.SOUND || notation != Notation.ENGLISH)) {
      throw new UserError("EPD holds only sound games in English letters; choose another --format");
    } else if (chosen != Format.EPD && wantsAllPlies) {
      throw new UserError("--all-plies needs --format epd");
    }
    return new Style(chosen, notation, kinds, wantsAllPlies ? Plies.ALL : Plies.LAST);
  }

  private String summary(Tally tally) {
    String summary = "Exported " + count(tally.written(), wantsOnlyBad ? "bad game" : "game");
    if (tally.folded() > 0) {
      summary += "; folded " + count(tally.folded(), "duplicate") + " (see --keep-duplicates)";
    }
    if (tally.leftOut() > 0 && !wantsOnlyBad) {
      summary += "; left out " + count(tally.leftOut(), "bad game") + " (see --include-bad)";
    }
    return summary + ".";
  }
}
