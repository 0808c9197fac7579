package escaque.store.table;

import static escaque.console.Counts.grouped;
import static java.util.stream.Collectors.joining;

import escaque.console.Console;
import escaque.console.TextColumns;
import escaque.input.Damage;
import escaque.problem.Status;
import escaque.text.Language;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A database's sources with their counts, as lines of text. */
public final class SourceTable {
  private SourceTable() {}

  public static String of(Database database, Language language) {
    List<Source> sources = database.sources();
    BitSet harmed = Source.ids(database.harmedSources());
    List<List<String>> rows = new ArrayList<>();
    List<String> headings =
        new ArrayList<>(List.of("id", new Phrase("games", "partidas").in(language)));
    Arrays.stream(Status.values()).forEach(status -> headings.add(status.heading().in(language)));
    headings.add(new Phrase("source", "fuente").in(language));
    rows.add(headings);
    for (Source source : sources) {
      rows.add(
          row(
              String.valueOf(source.id()),
              List.of(source),
              label(source, harmed.get(source.id()), database.superseded().get(source.id()))
                  .in(language),
              language));
    }
    rows.add(row("", sources, new Phrase("in all", "en total").in(language), language));
    TextColumns columns = new TextColumns(rows, index -> index < headings.size() - 1);
    return rows.stream().map(row -> columns.line(row) + '\n').collect(joining());
  }

  private static List<String> row(
      String id, List<Source> sources, String label, Language language) {
    List<String> cells = new ArrayList<>(List.of(id));
    cells.add(grouped(sources.stream().mapToLong(Source::games).sum(), language));
    for (Status status : Status.values()) {
      cells.add(
          grouped(sources.stream().mapToLong(source -> source.games(status)).sum(), language));
    }
    cells.add(Console.inert(label));
    return cells;
  }

  private static Phrase label(Source source, boolean isHarmed, @Nullable Integer correctedBy) {
    List<Phrase> notes =
        new ArrayList<>(source.damage().stream().map(Damage::code).map(Phrase::same).toList());
    source.filters().forEach(filter -> notes.add(Phrase.same(filter)));
    if (isHarmed) {
      notes.add(
          new Phrase("harmed: see `escaque db verify`", "dañada: consulte `escaque db verify`"));
    }
    if (correctedBy != null) {
      notes.add(Phrase.of("not shown: {0} corrects it", "oculta: la corrige la {0}", correctedBy));
    }
    if (!source.hasBuiltInNames()) {
      notes.add(Phrase.of("openings from {0}", "aperturas de {0}", source.naming().name()));
    }
    return notes.isEmpty()
        ? Phrase.same(source.name())
        : Phrase.of("{0} ({1})", "{0} ({1})", source.name(), Phrase.join("; ", notes));
  }
}
