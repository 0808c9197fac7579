package escaque.cli;

import static escaque.console.Counts.count;

import escaque.console.Console;
import escaque.console.OutputFile;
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
import escaque.store.table.Database;
import escaque.text.UserError;
import java.io.IOException;

final class ExportCommand extends Command {
  private final Flag<String> directory = required("--db DIR", "The database.");
  private final Flag<String> out =
      option(
          "--out FILE",
          "Where to write; by default, standard output. A name that ends in .zst, .gz, .bz2, .xz or"
              + " .zip is compressed.");
  private final Flag<Format> format =
      option(
          "--format FORMAT",
          Format.class,
          "pgn, csv, jsonl or epd. By default, what the file's name says, or else pgn.");
  private final Flag<Notation> notation =
      option(
          "--notation --lang LANG",
          Notation.class,
          "The piece letters to write, such as es for R D T A C. By default, en.");
  private final Flag<Boolean> includesBad =
      toggle(
          "--include-bad",
          "Also write illegal, corrupt and unsupported games, as their original text.");
  private final Flag<Boolean> wantsOnlyBad = toggle("--only-bad", "Write only those games.");
  private final Flag<Boolean> wantsAllPlies =
      toggle("--all-plies", "In EPD, every position of a game, not its last.");
  private final FilterFlags filterFlags = include(new FilterFlags());
  private final SparkFlags spark = include(new SparkFlags());

  ExportCommand(Console console) {
    super(console, "Write a database's games as PGN, CSV, JSON Lines or EPD, in input order.");
  }

  @Override
  public Integer call() throws IOException {
    spark.apply();
    String file = out.or(OutputFile.STANDARD_OUTPUT);
    Style style = style(file);
    Filters filters = filterFlags.filters();
    Engine.startInBackground();
    Database database = Database.open(directory.value());
    try (Destination destination = new Destination(file, style.format(), console)) {
      Selection selection = Selection.of(database, filters);
      Tally tally = new Export(console, database, style).write(selection, destination);
      console.note(tally.matched() == 0 ? selection.noMatch().english() : summary(tally));
    }
    return 0;
  }

  private Style style(String file) {
    Style style =
        new Style(
            format.or(Format.ofFile(file)),
            notation.or(Notation.ENGLISH),
            wantsOnlyBad.or(false) ? Kinds.BAD : includesBad.or(false) ? Kinds.ALL : Kinds.SOUND,
            wantsAllPlies.or(false) ? Plies.ALL : Plies.LAST);
    boolean isEpd = style.format() == Format.EPD;
    if (isEpd && (style.kinds() != Kinds.SOUND || style.notation() != Notation.ENGLISH)) {
      throw new UserError("EPD holds only sound games in English letters; choose another --format");
    } else if (!isEpd && style.plies() == Plies.ALL) {
      throw new UserError("--all-plies needs --format epd");
    }
    return style;
  }

  private String summary(Tally tally) {
    boolean areBad = wantsOnlyBad.or(false);
    String summary = "Exported " + count(tally.written(), areBad ? "bad game" : "game");
    if (tally.folded() > 0) {
      summary += "; folded " + count(tally.folded(), "duplicate") + " (see --keep-duplicates)";
    }
    if (tally.leftOut() > 0 && !areBad) {
      summary += "; left out " + count(tally.leftOut(), "bad game") + " (see --include-bad)";
    }
    return summary + ".";
  }
}
