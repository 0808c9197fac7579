package escaque.duplicates;

import escaque.console.Console;
import escaque.console.CsvCells;
import escaque.console.Progress;
import escaque.console.TextColumns;
import escaque.duplicates.index.LongPairs;
import escaque.spark.Engine;
import escaque.store.rows.DuplicateList;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.table.Database;
import escaque.text.Phrase;
import java.io.IOException;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** What {@code db duplicates} shows: pairs of games, with their tags and how they differ. */
public final class CopyListing {
  /** How many pairs are looked up at once. Each look-up may read every slice. */
  private static final int PAIRS_AT_ONCE = 1 << 16;

  private static final List<String> COLUMNS =
      List.of("white", "black", "date", "round", "result", "plies", "differs in", "where");

  /** Prints some pairs, each with the better copy first. */
  private interface Printer {
    void print(List<List<ListedCopy>> pairs) throws IOException;
  }

  private final Database database;
  private final Console console;

  /** Pairs of the ids of a copy and of the better one, in order, a slice's at a time. */
  private final Iterable<LongPairs> pairs;

  private CopyListing(Database database, Console console, Iterable<LongPairs> pairs) {
    this.database = database;
    this.console = console;
    this.pairs = pairs;
  }

  /** Each folded copy with the one that is kept. A superseded file's games are no copies. */
  public static CopyListing folded(Database database, Console console) {
    return new CopyListing(
        database, console, () -> database.slices().stream().map(CopyListing::foldedIn).iterator());
  }

  /** The games that are kept apart, though they may be one. */
  public static CopyListing doubtful(Database database, Console console) {
    return new CopyListing(database, console, List.of(DoubtfulPairs.of(database)));
  }

  /** Prints two lines for each of the first pairs, and returns how many there are in all. */
  public long writeText(Appendable out, int most) throws IOException {
    return write(
        most,
        some -> {
          List<List<String>> rows = new ArrayList<>();
          rows.add(
              COLUMNS.stream().map(name -> ListedCopy.title(name).in(console.language())).toList());
          for (List<ListedCopy> pair : some) {
            rows.add(row("", pair.get(0), ""));
            rows.add(
                row(
                    "  ",
                    pair.get(1),
                    pair.get(1).differences(pair.get(0)).in(console.language())));
          }
          TextColumns columns = new TextColumns(rows, index -> COLUMNS.get(index).equals("plies"));
          for (List<String> row : rows) {
            out.append(columns.line(row)).append('\n');
          }
        });
  }

  /** Prints a line for each of the first pairs, and returns how many there are in all. */
  public long writeCsv(Appendable out, int most) throws IOException {
    CSVFormat csv = CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();
    List<String> headings = new ArrayList<>(ListedCopy.HEADINGS);
    ListedCopy.HEADINGS.forEach(heading -> headings.add("copy_" + heading));
    headings.add("differs_in");
    csv.printRecord(out, headings.toArray());
    return write(
        most,
        some -> {
          for (List<ListedCopy> pair : some) {
            List<String> cells = new ArrayList<>(pair.get(0).cells());
            cells.addAll(pair.get(1).cells());
            cells.add(pair.get(1).differences(pair.get(0)).english());
            csv.printRecord(out, cells.stream().map(CsvCells::text).toArray());
          }
        });
  }

  private long write(int most, Printer printer) throws IOException {
    long count = 0;
    LongPairs waiting = new LongPairs();
    for (LongPairs some : pairs) {
      for (int at = 0; at < some.size() && count + at < most; at++) {
        waiting.add(some.first(at), some.second(at));
        if (waiting.size() == PAIRS_AT_ONCE) {
          printer.print(lookUp(waiting));
          waiting = new LongPairs();
        }
      }
      count += some.size();
    }
    if (waiting.size() > 0) {
      printer.print(lookUp(waiting));
    }
    return count;
  }

  private List<List<ListedCopy>> lookUp(LongPairs some) {
    LongPairs ids = new LongPairs();
    for (int at = 0; at < some.size(); at++) {
      ids.add(some.first(at), 0);
      ids.add(some.second(at), 0);
    }
    Map<Slice, LongPairs> bySlice =
        new SliceTable(database.slices()).group(List.of(new LongPairs.Block(0, ids)).iterator());
    List<Map.Entry<Slice, LongPairs>> tasks = new ArrayList<>();
    bySlice.forEach((slice, own) -> tasks.add(new AbstractMap.SimpleEntry<>(slice, own)));
    Map<Long, ListedCopy> games = new HashMap<>();
    try (Progress progress =
        Progress.ofGames(console, new Phrase("Reading copies", "Leyendo copias"), ids.size())) {
      Engine.runnerFor(Slice.bytes(List.copyOf(bySlice.keySet())))
          .map(tasks, (task, meter) -> read(task.getKey(), task.getValue(), meter), progress)
          .forEach(games::putAll);
    }
    // A game in a damaged file is in no slice.
    return IntStream.range(0, some.size())
        .mapToObj(
            at ->
                Stream.of(some.second(at), some.first(at))
                    .map(games::get)
                    .filter(Objects::nonNull)
                    .toList())
        .filter(pair -> pair.size() == 2)
        .toList();
  }

  private static Map<Long, ListedCopy> read(Slice slice, LongPairs ids, LongConsumer progress)
      throws IOException {
    Map<Long, ListedCopy> games = new HashMap<>();
    try (Rows rows = slice.open()) {
      for (int next = 0; next < ids.size() && rows.next(); ) {
        for (; next < ids.size() && ids.first(next) == rows.id(); next++) {
          games.computeIfAbsent(rows.id(), absent -> ListedCopy.of(rows));
        }
      }
    }
    progress.accept(ids.size());
    return games;
  }

  private static LongPairs foldedIn(Slice slice) {
    DuplicateList list = DuplicateList.of(slice);
    LongPairs folded = new LongPairs();
    for (int at = 0; at < list.size(); at++) {
      if (list.keptId(at) != DuplicateList.SUPERSEDED) {
        folded.add(list.id(at), list.keptId(at));
      }
    }
    return folded;
  }

  private static List<String> row(String indent, ListedCopy game, String differences) {
    return Stream.of(
            indent + game.white(),
            game.black(),
            game.date(),
            game.round(),
            game.result(),
            "" + game.plies(),
            differences,
            game.source() + ':' + game.line())
        .map(Console::inert)
        .toList();
  }
}
