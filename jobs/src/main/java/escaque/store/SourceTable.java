package escaque.store;

import static escaque.console.Counts.grouped;

import escaque.console.Console;
import escaque.input.Damage;
import escaque.problem.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** A database's sources with their counts, as lines of text. */
public final class SourceTable {
  private SourceTable() {}

  public static String of(List<Source> sources) {
    List<List<String>> columns = new ArrayList<>();
    List<String> ids = new ArrayList<>(List.of("id"));
    sources.forEach(source -> ids.add(String.valueOf(source.id())));
    ids.add("");
    columns.add(ids);
    columns.add(counts("games", sources, Source::games));
    for (Status status : Status.values()) {
      columns.add(counts(status.id(), sources, source -> source.games(status)));
    }
    List<Integer> widths =
        columns.stream()
            .map(cells -> cells.stream().mapToInt(String::length).max().orElse(0))
            .toList();
    StringBuilder table = new StringBuilder();
    for (int row = 0; row < ids.size(); row++) {
      for (int column = 0; column < columns.size(); column++) {
        String cell = columns.get(column).get(row);
        table.append(" ".repeat(widths.get(column) - cell.length())).append(cell).append("  ");
      }
      boolean isTotal = row > sources.size();
      table.append(row == 0 ? "source" : isTotal ? "in all" : label(sources.get(row - 1)));
      table.append('\n');
    }
    return table.toString();
  }

  private static List<String> counts(
      String heading, List<Source> sources, ToLongFunction<Source> count) {
    List<String> cells = new ArrayList<>(List.of(heading));
    sources.forEach(source -> cells.add(grouped(count.applyAsLong(source))));
    cells.add(grouped(sources.stream().mapToLong(count).sum()));
    return cells;
  }

  private static String label(Source source) {
    List<String> notes = new ArrayList<>(source.damage().stream().map(Damage::code).toList());
    if (!source.naming().name().equals("built-in")) {
      notes.add("openings from " + source.naming().name());
    }
    return Console.inert(
        source.name() + (notes.isEmpty() ? "" : " (" + String.join("; ", notes) + ")"));
  }
}
