package escaque.maintenance;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.analysis.opening.OpeningBook;
import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.problem.Code;
import escaque.problem.Status;
import escaque.rules.Notation;
import escaque.store.cells.GameRow;
import escaque.store.codec.Cell;
import escaque.store.rows.GameFileWriter;
import escaque.store.rows.RowGroup;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.schema.Column;
import escaque.store.schema.GameIds;
import escaque.store.table.DataFile;
import escaque.store.table.Source;
import escaque.store.table.StagingArea;
import escaque.store.text.Originals;
import escaque.store.text.PgnGames;
import escaque.store.write.StatusCounts;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.io.Serializable;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/**
 * One task of an upgrade: it reads the games of a slice again, from their PGN, and writes new rows.
 */
final class RowUpgrade {
  private static final int ROWS_BETWEEN_REPORTS = 1_000;
  private static final Set<Column> OPENING_NAMES =
      EnumSet.of(Column.ECO, Column.OPENING, Column.VARIATION);

  /** A valid game comes back in English, and its language may have said how to read its date. */
  private static final Set<Column> DATE = EnumSet.of(Column.DATE, Column.YEAR, Column.MONTH);

  /** What is wrong with these games may not show in the text that is kept of them. */
  private static final Set<String> NOT_IN_TEXT =
      Set.of(Code.TRUNCATED_GAME.id(), Code.GAME_TOO_LARGE.id(), Code.BAD_ROW.id());

  /**
   * What tasks need to know of the sources.
   *
   * @param options those of the sources that were imported with any
   * @param ownNames the sources whose openings a user's table named
   * @param damaged the sources whose files were cut off or damaged
   */
  record SourceFacts(Map<Integer, ReadOptions> options, BitSet ownNames, BitSet damaged)
      implements Serializable {
    static SourceFacts of(List<Source> sources) {
      return new SourceFacts(
          Source.givenOptions(sources),
          Source.ids(sources.stream().filter(source -> !source.hasBuiltInNames()).toList()),
          Source.ids(sources.stream().filter(source -> !source.damage().isEmpty()).toList()));
    }
  }

  /** The new rows, and their count by status for each source. */
  record Result(DataFile file, Map<Integer, StatusCounts> counts) implements Serializable {}

  private record Reading(GameReader reader, GameRow row) {}

  private final Rows rows;
  private final SourceFacts sources;
  private final GameFileWriter file;
  private final Map<Integer, StatusCounts> counts;
  private final Map<ReadOptions, Reading> readings = new HashMap<>();
  private final Utf8Buffer text = new Utf8Buffer();
  private final PgnGames pgn;
  private final BooleanSupplier hasProblemNotInText;
  private final BooleanSupplier isTooLargeOrBadRow;

  private RowUpgrade(
      Rows rows, SourceFacts sources, GameFileWriter file, Map<Integer, StatusCounts> counts) {
    this.rows = rows;
    this.sources = sources;
    this.file = file;
    this.counts = counts;
    this.pgn = new PgnGames(rows, Notation.ENGLISH, new Originals(rows, sources.options()), text);
    this.hasProblemNotInText = rows.anyEntry(Column.PROBLEMS, NOT_IN_TEXT::contains);
    this.isTooLargeOrBadRow =
        rows.anyEntry(
            Column.PROBLEMS,
            code -> NOT_IN_TEXT.contains(code) && !code.equals(Code.TRUNCATED_GAME.id()));
  }

  static Result write(Slice slice, SourceFacts sources, StagingArea staging, LongConsumer progress)
      throws IOException {
    Map<Integer, StatusCounts> counts = new HashMap<>();
    StagingArea.Written<List<RowGroup>> written =
        staging.writeScratch(
            out -> {
              try (Rows rows = slice.open();
                  GameFileWriter file = new GameFileWriter(out)) {
                new RowUpgrade(rows, sources, file, counts).writeAll(progress);
                return file.finish();
              }
            });
    return new Result(new DataFile(written.file(), written.result()), counts);
  }

  private void writeAll(LongConsumer progress) throws IOException {
    int lastSource = 0;
    int unreported = 0;
    while (rows.next()) {
      // In format 1, the sources between two in a row group may lie in another file.
      if (rows.sourceId() > lastSource + 1) {
        file.endRowGroup(null);
      }
      lastSource = rows.sourceId();
      counts.computeIfAbsent(lastSource, id -> new StatusCounts()).add(writeRow());
      file.endRow(text.length());
      file.endRowGroupIfFull();
      if (++unreported == ROWS_BETWEEN_REPORTS) {
        progress.accept(unreported);
        unreported = 0;
      }
    }
    progress.accept(unreported);
  }

  private Status writeRow() {
    ReadOptions options = sources.options().getOrDefault(rows.sourceId(), ReadOptions.DEFAULT);
    text.clear();
    if (rows.isValid()) {
      pgn.write();
      options = new ReadOptions(Notation.ENGLISH, UTF_8.name(), options.dateOrder());
    } else {
      rows.values(Column.ORIGINAL).appendTo(text);
    }
    Reading reading = readings.computeIfAbsent(options, RowUpgrade::reading);
    Cell[] cells = file.cells();
    Game game = reading.reader().game();
    if (!readsAsOneGame(reading.reader()) || losesItsProblem(game)) {
      Column.ALL.forEach(column -> rows.copy(column, cells[Column.ALL.indexOf(column)]));
      return rows.status();
    }
    GameRow row = reading.row();
    row.startSource(rows.sourceId(), String.valueOf(rows.values(Column.SOURCE).text()));
    row.startAfter(
        GameIds.game(rows.id()) - 1, rows.values(Column.LINE).longInteger() - game.line());
    row.next();
    for (int index = 0; index < cells.length; index++) {
      Column column = Column.ALL.get(index);
      if (isKept(column, game)) {
        rows.copy(column, cells[index]);
      } else {
        row.write(column, cells[index]);
      }
    }
    return game.status();
  }

  /** A row is one game, so text that now reads as none or as several stays as it was stored. */
  private boolean readsAsOneGame(GameReader reader) {
    reader.open(text.toByteArray());
    if (!reader.next()) {
      return false;
    }
    Game game = reader.game();
    int end = (int) game.offset() + game.length();
    return game.offset() == 0
        && new String(text.array(), end, Math.max(0, text.length() - end), UTF_8).isBlank();
  }

  private boolean losesItsProblem(Game game) {
    // In a whole file, a game that is now valid had only seemed to be cut off.
    boolean isWhole = game.status() == Status.VALID && !sources.damaged().get(rows.sourceId());
    return (isWhole ? isTooLargeOrBadRow : hasProblemNotInText).getAsBoolean()
        && game.problems().stream().noneMatch(problem -> NOT_IN_TEXT.contains(problem.code().id()));
  }

  private boolean isKept(Column column, Game game) {
    if (OPENING_NAMES.contains(column)) {
      return sources.ownNames().get(rows.sourceId());
    } else if (DATE.contains(column)) {
      return rows.isValid() && game.tags().hasAmbiguousDate() && !rows.values(Column.DATE).isNull();
    }
    return column == Column.NOTATION && rows.isValid();
  }

  private static Reading reading(ReadOptions options) {
    GameReader reader = new GameReader(options);
    return new Reading(reader, new GameRow(reader.game(), OpeningBook.standard()));
  }
}
