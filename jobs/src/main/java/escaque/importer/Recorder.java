package escaque.importer;

import escaque.analysis.opening.OpeningBook;
import escaque.importer.Reading.Piece;
import escaque.importer.Reading.Tally;
import escaque.input.OpenSplit;
import escaque.input.SplitReader;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.problem.Status;
import escaque.store.cells.GameRow;
import escaque.store.cells.PartWriter;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;

/** Turns games into the rows of one part. */
final class Recorder {
  private final GameReader reader;
  private final GameRow row;
  private final PartWriter writer;

  Recorder(ReadOptions options, OpeningBook book, PartWriter writer) {
    this.reader = new GameReader(options);
    this.row = new GameRow(reader.game(), book);
    this.writer = writer;
  }

  /** Writes the games of some of a piece's text, and tallies them with no survey. */
  Tally write(Piece piece, OpenSplit text) throws IOException {
    row.startSource(piece.sourceId(), piece.split().input().name());
    Map<Status, Long> statuses = new EnumMap<>(Status.class);
    try (SplitReader games = new SplitReader(text, reader)) {
      while (games.next()) {
        row.next();
        writer.write(row);
        statuses.merge(reader.game().status(), 1L, Long::sum);
      }
      return new Tally(games.extent(), statuses, Survey.EMPTY);
    }
  }
}
