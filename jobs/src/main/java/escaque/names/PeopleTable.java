package escaque.names;

import escaque.console.Console;
import escaque.console.Counts;
import escaque.console.CsvCells;
import escaque.console.TextColumns;
import escaque.people.Aliases;
import escaque.people.Career;
import escaque.people.NameSpelling;
import escaque.people.Person;
import escaque.people.PlayerChoice;
import escaque.people.TypedName;
import escaque.store.table.Database;
import escaque.text.Language;
import escaque.text.Phrase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** What {@code db players} shows. */
public final class PeopleTable {
  private static final List<Phrase> HEADINGS =
      List.of(
          new Phrase("games", "partidas"),
          new Phrase("years", "años"),
          new Phrase("peak", "Elo máx."),
          new Phrase("name", "nombre"));

  private final List<Person> people;

  private PeopleTable(List<Person> people) {
    this.people = people;
  }

  /** Everyone, the most games first. It notes the aliases that apply to nobody. */
  public static PeopleTable of(Database database, Console console) {
    Aliases aliases = AliasFile.of(database).players();
    List<Person> people = new ArrayList<>(StoredNames.all(database, aliases));
    people.sort(Person.BY_GAMES);
    Set<String> unused = new TreeSet<>(aliases.spellings());
    for (int at = 0; at < people.size() && !unused.isEmpty(); at++) {
      unused.remove(Aliases.key(people.get(at).name()));
      people.get(at).spellings().forEach(spelling -> unused.remove(Aliases.key(spelling.text())));
    }
    unused.forEach(
        key ->
            console.note(
                Phrase.of(
                    "{0} lists '{1}', which no game has.",
                    "{0} incluye '{1}', que no aparece en ninguna partida.", AliasFile.NAME, key)));
    return new PeopleTable(people);
  }

  /** Those whom a name means or fits, and then the rest who have its surname. */
  public static PeopleTable of(Database database, String name) {
    PlayerChoice choice = StoredNames.choices(database, List.of(TypedName.of(name))).get(0);
    return new PeopleTable(
        Stream.concat(choice.taken().stream(), choice.others().stream()).toList());
  }

  public int size() {
    return people.size();
  }

  /** A line for each person, and under it one for each spelling if there is more to say. */
  public void writeText(Appendable out, int most, Language language) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    rows.add(HEADINGS.stream().map(heading -> heading.in(language)).toList());
    for (Person person : people.subList(0, Math.min(most, people.size()))) {
      rows.add(row(person.games(), person.career(), person.name(), language));
      List<NameSpelling> spellings = person.spellings();
      if (spellings.size() > 1 || !spellings.get(0).text().strip().equals(person.name())) {
        spellings.forEach(
            one -> rows.add(row(one.games(), one.career(), "  " + one.text(), language)));
      }
    }
    TextColumns columns = new TextColumns(rows, index -> index == 0 || index == 2);
    for (List<String> row : rows) {
      out.append(columns.line(row)).append('\n');
    }
  }

  /** A line for each spelling, whose first two columns are those of the alias file. */
  public void writeCsv(Appendable out, int most) throws IOException {
    CSVFormat csv = CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();
    csv.printRecord(out, "spelling", "name", "games", "first_year", "last_year", "peak");
    for (Person person : people.subList(0, Math.min(most, people.size()))) {
      for (NameSpelling spelling : person.spellings()) {
        Career career = spelling.career();
        csv.printRecord(
            out,
            CsvCells.text(spelling.text()),
            CsvCells.text(person.name()),
            spelling.games(),
            known(career.firstYear()),
            known(career.lastYear()),
            known(career.peak()));
      }
    }
  }

  private static List<String> row(long games, Career career, String name, Language language) {
    return List.of(
        Counts.grouped(games, language), career.years(), known(career.peak()), Console.inert(name));
  }

  private static String known(int number) {
    return number == 0 ? "" : Integer.toString(number);
  }
}
