package escaque.importer;

import escaque.input.Input;
import escaque.input.OpenSplit;
import escaque.input.SplitReader;
import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.run.SplitPlan;
import escaque.store.cells.GameRow;
import escaque.store.rows.GameFileWriter;
import escaque.store.rows.RowGroup;
import escaque.store.table.StagingArea;
import escaque.store.write.StatusCounts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/** One task's work: it replays the games of its splits and writes their rows as a {@link Part}. */
final class PartWriter {
  private final GameReader reader;
  private final GameRow row;
  private final BooleanSupplier passes;
  private final GameFileWriter file;
  private final List<Part.SplitContent> contents = new ArrayList<>();

  private interface Filling {
    void fill(PartWriter writer) throws IOException;
  }

  private PartWriter(ImportSettings settings, GameFileWriter file) {
    this.reader = new GameReader(settings.options());
    this.row = new GameRow(reader.game(), settings.book());
    this.passes = settings.filter().on(reader, row);
    this.file = file;
  }

  /** The splits' inputs become the sources from this id on. */
  static Part write(
      List<SplitPlan.NumberedSplit> splits,
      int firstId,
      InputReader inputs,
      StagingArea staging,
      LongConsumer progress)
      throws IOException {
    return write(
        inputs.settings(),
        staging,
        writer -> {
          for (SplitPlan.NumberedSplit one : splits) {
            TextDigester digester = new TextDigester(new KnownTexts());
            OpenSplit text = inputs.text(one.split(), digester, progress);
            writer.contents.add(
                writer
                    .add(firstId + one.input(), one.split().input(), text)
                    .with(digester.digests()));
          }
        });
  }

  /** The same for a split of a stream, which is digested as it is cut. */
  static Part write(
      OpenSplit split, int sourceId, Input input, ImportSettings settings, StagingArea staging)
      throws IOException {
    return write(
        settings, staging, writer -> writer.contents.add(writer.add(sourceId, input, split)));
  }

  private static Part write(ImportSettings settings, StagingArea staging, Filling filling)
      throws IOException {
    List<Part.SplitContent> contents = new ArrayList<>();
    StagingArea.Written<List<RowGroup>> written =
        staging.writeScratch(
            out -> {
              try (GameFileWriter file = new GameFileWriter(out)) {
                PartWriter writer = new PartWriter(settings, file);
                filling.fill(writer);
                contents.addAll(writer.contents);
                return file.finish();
              }
            });
    return new Part(written.file(), written.result(), contents);
  }

  private Part.SplitContent add(int sourceId, Input input, OpenSplit text) throws IOException {
    row.startSource(sourceId, input.name());
    StatusCounts stored = new StatusCounts();
    long ambiguousDates = 0;
    Game game = reader.game();
    try (SplitReader games = new SplitReader(text, reader)) {
      while (games.scan()) {
        row.next();
        if (passes.getAsBoolean()) {
          row.writeAll(file.cells());
          file.endRow(game.length());
          file.endRowGroupIfFull();
          stored.add(game.status());
          ambiguousDates += game.tags().hasAmbiguousDate() ? 1 : 0;
        }
      }
      return new Part.SplitContent(
          sourceId, games.extent(), stored, ambiguousDates, TextDigests.EMPTY);
    }
  }
}
