package escaque.export;

import escaque.export.format.GameWriter;
import escaque.export.format.Style;
import escaque.people.People;
import escaque.pgn.ReadOptions;
import escaque.run.Partitioned;
import escaque.run.Planner;
import escaque.run.Runner;
import escaque.select.SelectedRows;
import escaque.select.Selection;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.table.Database;
import escaque.store.table.Source;
import escaque.store.text.Originals;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/**
 * The games that one task writes.
 *
 * @param number its place among the tasks, from 0
 * @param options those of the sources that were imported with any
 * @param people one name for each person, if the export needs that
 */
public record ExportTask(
    int number,
    Selection selection,
    List<Slice> slices,
    Style style,
    Map<Integer, ReadOptions> options,
    Runner.Shared<People> people)
    implements Serializable {
  /** Small enough to stay in the processor's cache until it is packed. */
  private static final int TEXT_BYTES = 96 << 10;

  /** Hears of each game when it has been appended to the text. */
  public interface Listener {
    default void startSlice(Rows rows) {}

    void gameWritten(Rows rows, int start) throws IOException;
  }

  /** A task with no slices yet. */
  public static ExportTask blank(
      Database database, Selection selection, Style style, Runner.Shared<People> people) {
    Map<Integer, ReadOptions> options = Source.givenOptions(database.sources());
    return new ExportTask(0, selection, List.of(), style, options, people);
  }

  public ExportTask reading(int place, List<Slice> own) {
    return new ExportTask(place, selection, own, style, options, people);
  }

  /** A task like this for each group of slices; with none, one that writes nothing. */
  public List<ExportTask> eachReading(List<List<Slice>> groups) {
    return IntStream.range(0, Math.max(1, groups.size()))
        .mapToObj(place -> reading(place, groups.isEmpty() ? List.of() : groups.get(place)))
        .toList();
  }

  /** Shares all the selection among tasks like this, of about so many stored bytes. */
  List<ExportTask> plan(long taskBytes) {
    List<Slice> cuts =
        selection.slices().stream().flatMap(one -> one.cut(taskBytes).stream()).toList();
    return eachReading(Planner.pack(cuts, Slice::bytes, taskBytes));
  }

  /** Writes all the games to a stream, and keeps them apart. */
  ExportCounts writeTo(OutputStream out, GameSeparator separator, LongConsumer progress)
      throws IOException {
    Utf8Buffer text = new Utf8Buffer();
    Listener listener =
        (rows, start) -> {
          keepApart(separator, text, start, rows);
          if (text.length() > TEXT_BYTES) {
            text.writeTo(out);
            text.clear();
          }
        };
    ExportCounts counts = write(text, listener, progress);
    text.writeTo(out);
    return counts;
  }

  /** Appends each game to a text, which the listener may change. */
  public ExportCounts write(Utf8Buffer text, Listener listener, LongConsumer progress)
      throws IOException {
    return forEachGame(
        games -> {
          Rows rows = games.rows();
          GameWriter writer = style.writer(games, new Originals(rows, options), people.get(), text);
          listener.startSlice(rows);
          return () -> {
            int start = text.length();
            writer.write();
            listener.gameWritten(rows, start);
          };
        },
        progress);
  }

  /** What would become of the games. */
  public ExportCounts count(LongConsumer progress) throws IOException {
    return forEachGame(games -> () -> {}, progress);
  }

  /** Shows a separator the current row's game, which is in the text from this place on. */
  void keepApart(GameSeparator separator, Utf8Buffer text, int start, Rows rows) {
    if (style.format() == Style.Format.PGN) {
      separator.add(text, start, rows.isValid());
    }
  }

  private ExportCounts forEachGame(
      Partitioned.Step<SelectedRows, GameWriter> writers, LongConsumer progress)
      throws IOException {
    ExportCounts counts = ExportCounts.NONE;
    for (Slice slice : slices) {
      counts = counts.plus(write(slice, writers));
      progress.accept(slice.rows());
    }
    return counts;
  }

  private ExportCounts write(Slice slice, Partitioned.Step<SelectedRows, GameWriter> writers)
      throws IOException {
    long written = 0;
    long folded = 0;
    long leftOut = 0;
    try (SelectedRows selected = selection.open(slice)) {
      Rows rows = selected.rows();
      GameWriter writer = writers.apply(selected);
      while (selected.next()) {
        if (!style.kinds().includes(rows.isSound())) {
          leftOut++;
        } else if (selected.isDuplicate()) {
          folded++;
        } else {
          written++;
          writer.write();
        }
      }
    }
    return new ExportCounts(written, folded, leftOut);
  }
}
