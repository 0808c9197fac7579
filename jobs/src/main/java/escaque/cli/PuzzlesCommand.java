package escaque.cli;

import escaque.analysis.opening.OpeningBook;
import escaque.console.Console;
import escaque.importer.ImportSettings;
import escaque.importer.Importer;
import escaque.puzzles.PuzzleFinder;
import escaque.puzzles.PuzzleRequest;
import escaque.puzzles.PuzzleSet;
import escaque.report.output.OutputFolder;
import escaque.select.MateName;
import escaque.text.Language;
import escaque.text.Phrase;
import java.io.IOException;
import java.util.List;

final class PuzzlesCommand extends Command {
  private final CollectionFlags collection = include(new CollectionFlags("puzzles"));
  private final Flag<String> out =
      required("--out DIR", "The folder for the worksheet and puzzles.pgn.");
  private final Flag<List<String>> lengths =
      commaSeparated("--in MOVES", "Mates in 1, 2 or 3 moves. By default, all three.");
  private final Flag<Integer> count =
      option(
          "--count N",
          Integer.class,
          "How many puzzles. By default, " + PuzzleRequest.USUAL_COUNT + ".");
  private final Flag<Boolean> isWhole =
      toggle("--whole", "Search every game of a large collection, to count all the missed mates.");
  private final FilterFlags filters = include(new FilterFlags());
  private final ReadFlags read = include(new ReadFlags());
  private final SparkFlags spark = include(new SparkFlags());

  PuzzlesCommand(Console console) {
    super(console, "Make a worksheet of the mates, played or missed, in some games.");
  }

  @Override
  public Integer call() throws IOException {
    collection.check(read.options());
    spark.apply();
    PuzzleRequest request =
        new PuzzleRequest(
            PuzzleRequest.lengths(lengths.or(List.of())),
            count.or(PuzzleRequest.USUAL_COUNT),
            filters.mates().stream().map(text -> MateName.find(text).id()).distinct().toList(),
            isWhole.or(false));
    PuzzleFinder finder = new PuzzleFinder(console, filters.filtersWithoutMates(), request);
    OutputFolder folder = OutputFolder.at(out.value(), PuzzleSet.KIND, collection.inputs());
    PuzzleSet puzzles =
        collection.use(
            this,
            new Importer(console, new ImportSettings(read.options(), OpeningBook.standard())),
            database -> finder.in(database, collection.subject()));
    Language spoken = console.language();
    folder.write(puzzles.files(spoken));
    for (Phrase line : puzzles.summary()) {
      console.print(Console.inert(line.in(spoken)) + '\n');
    }
    console.note(
        Phrase.of("The worksheet is in {0}", "La hoja está en {0}", folder.page()).in(spoken));
    return 0;
  }
}
