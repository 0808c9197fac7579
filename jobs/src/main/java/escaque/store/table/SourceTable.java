package escaque.store.table;

import static escaque.console.Counts.grouped;
import static java.util.stream.Collectors.joining;

import escaque.analysis.opening.OpeningBook;
import escaque.console.Console;
import escaque.console.TextColumns;
import escaque.input.Damage;
import escaque.problem.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A database's sources with their counts, as lines of text. */
public final class SourceTable {
  private SourceTable() {}

  public static String of(List<Source> sources) {
    List<List<String>> rows = new ArrayList<>();
    List<String> headings = new ArrayList<>(List.of("id", "games"));
    Arrays.stream(Status.values()).forEach(status -> headings.add(status.id()));
    headings.add("source");
    rows.add(headings);
    for (Source source : sources) {
      rows.add(row(String.valueOf(source.id()), List.of(source), label(source)));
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

  private static String label(Source source) {
    List<String> notes = new ArrayList<>(source.damage().stream().map(Damage::code).toList());
    if (!source.naming().name().equals(OpeningBook.BUILT_IN)) {
      notes.add("openings from " + source.naming().name());
    }
    return Console.inert(
        source.name() + (notes.isEmpty() ? "" : " (" + String.join("; ", notes) + ")"));
  }
}
