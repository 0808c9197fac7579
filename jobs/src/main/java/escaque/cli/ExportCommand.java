package escaque.cli;

import static escaque.console.Counts.count;

import escaque.console.Console;
import escaque.console.OutputFile;
import escaque.export.Export;
import escaque.export.ExportCounts;
import escaque.export.SplitBy;
import escaque.export.Style;
import escaque.export.Style.Format;
import escaque.export.Style.Kinds;
import escaque.export.Style.Plies;
import escaque.output.Outputs;
import escaque.rules.Notation;
import escaque.select.Filters;
import escaque.select.Selection;
import escaque.store.table.Database;
import escaque.text.UserError;
import java.io.IOException;

final class ExportCommand extends Command {
  private final Flag<String> directory = required("--db DIR", "The database.");
  private final Flag<String> out =
      option(
          "--out FILE|DIR/",
          "Where to write; by default, standard output. A name that ends in .zst, .gz, .bz2, .xz or"
              + " .zip is compressed. A folder gets a part from each task.");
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
  private final Flag<Boolean> isStandard =
      toggle(
          "--standard",
          "PGN that any program reads: standard tags, one name for each person, and the opening"
              + " where a game has none.");
  private final Flag<SplitBy> splitBy =
      option(
          "--split-by WHAT",
          SplitBy.class,
          "A file for each event, player, year or eco, in the folder of --out.");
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
    Database database = Database.open(directory.value());
    Selection selection = Selection.of(database, filters);
    Export export = new Export(console, database, selection, style);
    SplitBy by = splitBy.orNull();
    ExportCounts counts = by == null ? export.write(file) : export.split(by, file);
    console.note(counts.matched() == 0 ? selection.noMatch().english() : summary(counts));
    return 0;
  }

  private Style style(String file) {
    Style style =
        new Style(
            format.or(Format.ofFile(Outputs.lastName(file))),
            notation.or(Notation.ENGLISH),
            wantsOnlyBad.or(false) ? Kinds.BAD : includesBad.or(false) ? Kinds.ALL : Kinds.SOUND,
            wantsAllPlies.or(false) ? Plies.ALL : Plies.LAST,
            isStandard.or(false));
    boolean isEpd = style.format() == Format.EPD;
    boolean isPlain = style.kinds() == Kinds.SOUND && style.notation() == Notation.ENGLISH;
    if (isEpd && !isPlain) {
      throw new UserError("EPD holds only sound games in English letters; choose another --format");
    } else if (!isEpd && style.plies() == Plies.ALL) {
      throw new UserError("--all-plies needs --format epd");
    } else if (style.isStandard() && (style.format() != Format.PGN || !isPlain)) {
      throw new UserError("--standard writes only sound games, as PGN in English letters");
    } else if (splitBy.orNull() != null && OutputFile.isStream(file)) {
      throw new UserError("--split-by writes many files; name their folder with --out");
    }
    return style;
  }

  private String summary(ExportCounts counts) {
    boolean areBad = wantsOnlyBad.or(false);
    String summary = "Exported " + count(counts.written(), areBad ? "bad game" : "game");
    if (counts.folded() > 0) {
      summary += "; folded " + count(counts.folded(), "duplicate") + " (see --keep-duplicates)";
    }
    if (counts.leftOut() > 0 && !areBad) {
      summary += "; left out " + count(counts.leftOut(), "bad game") + " (see --include-bad)";
    }
    return summary + ".";
  }
}
