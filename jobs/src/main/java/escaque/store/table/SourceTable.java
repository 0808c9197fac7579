package escaque.store.table;

import static escaque.console.Counts.grouped;
import static java.util.stream.Collectors.joining;

import escaque.console.Console;
import escaque.console.TextColumns;
import escaque.input.Damage;
import escaque.problem.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A database's sources with their counts, as lines of text. */
public final class SourceTable {
  private SourceTable() {}

  public static String of(Database database) {
    List<Source> sources = database.sources();
    BitSet harmed = Source.ids(database.harmedSources());
    List<List<String>> rows = new ArrayList<>();
    List<String> headings = new ArrayList<>(List.of("id", "games"));
    Arrays.stream(Status.values()).forEach(status -> headings.add(status.id()));
    headings.add("source");
    rows.add(headings);
    for (Source source : sources) {
      rows.add(
          row(
              String.valueOf(source.id()),
              List.of(source),
              label(source, harmed.get(source.id()), database.superseded().get(source.id()))));
    }
    rows.add(row("", sources, "in all"));
    TextColumns columns = new TextColumns(rows, index -> index < headings.size() - 1);
    return rows.stream().map(row -> columns.line(row) + '\n').collect(joining());
  }

  private static List<String> row(String id, List<Source> sources, String label) {
    List<String> cells = new ArrayList<>(List.of(id));
    cells.add(grouped(sources.stream().mapToLong(Source::games).sum()));
    for (Status status : Status.values()) {
      cells.add(grouped(sources.stream().mapToLong(source -> source.games(status)).sum()));
    }
    cells.add(label);
    return cells;
  }

  private static String label(Source source, boolean isHarmed, @Nullable Integer correctedBy) {
    List<String> notes = new ArrayList<>(source.damage().stream().map(Damage::code).toList());
    notes.addAll(source.filters());
    if (isHarmed) {
      notes.add("harmed: see `escaque db verify`");
    }
    if (correctedBy != null) {
      notes.add("not shown: " + correctedBy + " corrects it");
    }
    if (!source.hasBuiltInNames()) {
      notes.add("openings from " + source.naming().name());
    }
    return Console.inert(
        source.name() + (notes.isEmpty() ? "" : " (" + String.join("; ", notes) + ")"));
  }
}
