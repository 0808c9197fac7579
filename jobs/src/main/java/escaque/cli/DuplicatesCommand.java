package escaque.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.Console;
import escaque.duplicates.CopyListing;
import escaque.store.table.Database;
import escaque.text.Phrase;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;

/** {@code db duplicates}. */
final class DuplicatesCommand extends Command {
  private final Flag<String> directory = required("--db DIR", "The database's folder.");
  private final Flag<Boolean> near =
      toggle("--near", "Show instead the games that are kept apart, though they may be one.");
  private final ListFlags list = include(new ListFlags(new Phrase("pairs", "parejas")));
  private final SparkFlags spark = include(new SparkFlags());

  DuplicatesCommand(Console console) {
    super(console, "Show each folded copy under the one that is kept, and how they differ.");
  }

  @Override
  public Integer call() throws IOException {
    spark.apply();
    int most = list.limit();
    boolean isCsv = list.isCsv();
    Database database = openDatabase(directory.value());
    CopyListing listing =
        near.or(false)
            ? CopyListing.doubtful(database, console)
            : CopyListing.folded(database, console);
    Writer out = new BufferedWriter(new OutputStreamWriter(console.out(), UTF_8));
    long pairs = isCsv ? listing.writeCsv(out, most) : listing.writeText(out, most);
    out.flush();
    if (pairs == 0) {
      console.note(
          near.or(false)
              ? new Phrase(
                  "No pair of games is in doubt.", "No hay ninguna pareja de partidas dudosa.")
              : new Phrase("No game is folded.", "No hay partidas duplicadas."));
    }
    list.noteRest(pairs, console);
    return 0;
  }
}
