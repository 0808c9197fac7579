package escaque.cli;

import escaque.console.Console;
import escaque.console.Noun;
import escaque.console.OutputFile;
import escaque.export.Export;
import escaque.export.ExportCounts;
import escaque.export.SplitBy;
import escaque.export.TableExport;
import escaque.export.TableExport.Per;
import escaque.export.format.Style;
import escaque.export.format.Style.Format;
import escaque.export.format.Style.Kinds;
import escaque.export.format.Style.Plies;
import escaque.output.Outputs;
import escaque.query.ResultWriter;
import escaque.rules.Notation;
import escaque.select.Filters;
import escaque.select.MatchField;
import escaque.select.Selection;
import escaque.spark.Engine;
import escaque.store.table.Database;
import escaque.text.Language;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.util.List;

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
          "pgn, csv, jsonl, epd or parquet. By default, what the file's name says, or else pgn.");
  private final Flag<Notation> notation =
      option(
          "--notation LANG",
          Notation.class,
          "The piece letters to write, such as es for R D T A C. By default, en.");
  private final Flag<Notation> language =
      option(
          LanguageFlag.NAME + " LANG",
          Notation.class,
          "es for messages in Spanish. It also sets the piece letters, unless --notation does.");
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
  private final Flag<Per> per =
      option("--per game|move", Per.class, "What a row of CSV, JSON Lines or Parquet stands for.");
  private final Flag<List<String>> columns =
      commaSeparated("--columns NAME", "Only these columns of the games or the moves table.");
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
    super(
        console,
        "Write a database's games as PGN, CSV, JSON Lines, EPD or Parquet, in input order.");
  }

  @Override
  public Integer call() throws IOException {
    spark.apply();
    String file = out.or(OutputFile.STANDARD_OUTPUT);
    Filters filters = filterFlags.filters();
    Style style = style(file, filters);
    if (asksForRows() || style.format() == Format.PARQUET) {
      writeTable(style, filters, file);
      return 0;
    }
    Database database = openDatabase(directory.value());
    Selection selection = Selection.of(database, filters, console::note);
    ExportCounts counts =
        new Export(console, database, selection, style, splitBy.orNull()).write(file);
    console.note(summary(Phrase.same(""), counts, selection));
    return 0;
  }

  private void writeTable(Style style, Filters filters, String file) throws IOException {
    if (style.format() == Format.PGN || style.format() == Format.EPD) {
      throw new UserError(
          new Phrase(
              "--per move and --columns need the format csv, jsonl or parquet",
              "--per move y --columns necesitan el formato csv, jsonl o parquet"));
    } else if (splitBy.orNull() != null || style.notation() != Notation.ENGLISH) {
      throw new UserError(
          new Phrase(
              "--split-by and --notation do not go with Parquet, --per move or --columns",
              "--split-by y --notation no se pueden usar con Parquet, --per move ni --columns"));
    }
    TableExport table = new TableExport(style, per.or(Per.GAME), columns.or(List.of()));
    ResultWriter writer = table.writer(console, file);
    Engine.expectQueries();
    Engine.startInBackground();
    Database database = openDatabase(directory.value());
    Selection selection = Selection.of(database, filters, console::note);
    ExportCounts counts = new Export(console, database, selection, style, null).count();
    long rows = table.write(selection, filters, writer, counts.written());
    Phrase unit =
        table.per() == Per.MOVE
            ? Phrase.of("{0} of ", "{0} de ", Noun.HALF_MOVE.counted(rows))
            : Phrase.same("");
    console.note(summary(unit, counts, selection));
  }

  /**
   * Where only English letters can be written, {@code --lang es} asks just for Spanish messages.
   */
  private Notation letters(Format chosen) {
    boolean isEnglishOnly =
        chosen == Format.EPD || chosen == Format.PARQUET || asksForRows() || isStandard.or(false);
    return notation.or(
        isEnglishOnly && console.language() == Language.ES
            ? Notation.ENGLISH
            : language.or(Notation.ENGLISH));
  }

  private boolean asksForRows() {
    return per.orNull() == Per.MOVE || columns.orNull() != null;
  }

  private Style style(String file, Filters filters) {
    Format named = Format.ofFile(Outputs.lastName(file));
    Format chosen = format.or(named != null ? named : asksForRows() ? Format.CSV : Format.PGN);
    Style style =
        new Style(
            chosen,
            letters(chosen),
            wantsOnlyBad.or(false) ? Kinds.BAD : includesBad.or(false) ? Kinds.ALL : Kinds.SOUND,
            wantsAllPlies.or(false) ? Plies.ALL : Plies.LAST,
            isStandard.or(false),
            MatchField.of(filters));
    boolean isEpd = style.format() == Format.EPD;
    boolean isPlain = style.kinds() == Kinds.SOUND && style.notation() == Notation.ENGLISH;
    if (isEpd && !isPlain) {
      throw new UserError(
          new Phrase(
              "EPD holds only sound games in English letters; choose another --format",
              "EPD solo admite partidas correctas con letras inglesas; elija otro --format"));
    } else if (!isEpd && style.plies() == Plies.ALL) {
      throw new UserError(
          new Phrase("--all-plies needs --format epd", "--all-plies necesita --format epd"));
    } else if (style.isStandard() && (style.format() != Format.PGN || !isPlain)) {
      throw new UserError(
          new Phrase(
              "--standard writes only sound games, as PGN in English letters",
              "--standard solo escribe partidas correctas, en PGN con letras inglesas"));
    } else if (splitBy.orNull() != null && OutputFile.isStream(file)) {
      throw new UserError(
          new Phrase(
              "--split-by writes many files; name their folder with --out",
              "--split-by escribe muchos archivos; indique su carpeta con --out"));
    }
    return style;
  }

  private Phrase summary(Phrase rows, ExportCounts counts, Selection selection) {
    if (counts.matched() == 0) {
      return selection.noMatch();
    }
    boolean areBad = wantsOnlyBad.or(false);
    Phrase summary =
        Phrase.of(
            "Exported {0}{1}",
            "Exportación de {0}{1}",
            rows,
            (areBad ? Noun.BAD_GAME : Noun.GAME).counted(counts.written()));
    summary = summary.plus(counts.foldedClause());
    return (areBad ? summary : summary.plus(counts.leftOutClause("--include-bad")))
        .plus(Phrase.same("."));
  }
}
