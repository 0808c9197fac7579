package escaque.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.Console;
import escaque.names.PeopleTable;
import escaque.store.table.Database;
import escaque.text.Phrase;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;

/** {@code db players}. */
final class PlayersCommand extends Command {
  private final Flag<String> directory = required("--db DIR", "The database's folder.");
  private final Flag<List<String>> words =
      parameters("NAME", "0..*", "Only those who fit this name or have its surname.");
  private final ListFlags list = include(new ListFlags(new Phrase("people", "personas")));
  private final SparkFlags spark = include(new SparkFlags());

  PlayersCommand(Console console) {
    super(console, "Show people with their spellings, games, years and peak rating.");
  }

  @Override
  public Integer call() throws IOException {
    spark.apply();
    int most = list.limit();
    Database database = openDatabase(directory.value());
    String name = String.join(" ", words.or(List.of()));
    PeopleTable table =
        name.isBlank() ? PeopleTable.of(database, console) : PeopleTable.of(database, name);
    Writer out = new BufferedWriter(new OutputStreamWriter(console.out(), UTF_8));
    if (list.isCsv()) {
      table.writeCsv(out, most);
    } else if (table.size() > 0) {
      table.writeText(out, most, console.language());
    }
    out.flush();
    if (table.size() == 0) {
      console.note(
          name.isBlank()
              ? new Phrase("No game names a player.", "Ninguna partida nombra a un jugador.")
              : Phrase.of("Nobody fits '{0}'.", "Nadie coincide con '{0}'.", name));
    }
    list.noteRest(table.size(), console);
    return 0;
  }
}
