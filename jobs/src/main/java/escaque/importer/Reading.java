package escaque.importer;

import escaque.analysis.opening.OpeningBook;
import escaque.input.Extent;
import escaque.input.Input;
import escaque.input.InputText;
import escaque.input.OpenSplit;
import escaque.input.Split;
import escaque.input.SplitReader;
import escaque.input.SplitText;
import escaque.input.Splits;
import escaque.input.Storage;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.problem.Status;
import escaque.store.cells.PartWriter;
import escaque.store.fs.Folder;
import escaque.store.table.Digest;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The work that tasks do on inputs. */
record Reading(Storage storage, ReadOptions options) implements Serializable {
  private static final int BUFFER_SIZE = 32 << 10;

  /** A split of the source that has this id. */
  record Piece(int sourceId, Split split) implements Serializable {}

  /** What one task reads, and the name of the part that it writes. */
  record Part(String name, List<Piece> pieces) implements Serializable {}

  /** What a run of splits held. */
  record Tally(Extent extent, Map<Status, Long> statuses, Survey survey) implements Serializable {
    static final Tally EMPTY = new Tally(Extent.EMPTY, Map.of(), Survey.EMPTY);

    Tally with(Survey surveyed) {
      return new Tally(extent, statuses, surveyed);
    }

    Tally plus(Tally next) {
      Map<Status, Long> sum = new EnumMap<>(Status.class);
      sum.putAll(statuses);
      next.statuses.forEach((status, count) -> sum.merge(status, count, Long::sum));
      return new Tally(extent.plus(next.extent), sum, survey.plus(next.survey));
    }
  }

  /** A part's file, and a tally for each of its pieces. */
  record Written(String file, List<Tally> tallies) implements Serializable {}

  private interface Filling {
    List<Tally> into(Recorder recorder) throws IOException;
  }

  /** Replays the games of a part's pieces and writes their rows. */
  Written write(
      List<Piece> pieces, OpeningBook book, Folder folder, String file, LongConsumer progress)
      throws IOException {
    return writePart(
        book,
        folder,
        file,
        recorder -> {
          List<Tally> tallies = new ArrayList<>();
          for (Piece piece : pieces) {
            Surveyor surveyor = new Surveyor(Set.of());
            tallies.add(
                recorder.write(piece, text(piece, surveyor, progress)).with(surveyor.survey()));
          }
          return tallies;
        });
  }

  /** The same for one leg of a piece, with no survey. */
  Written writeLeg(Piece piece, OpenSplit leg, OpeningBook book, Folder folder, String file)
      throws IOException {
    return writePart(book, folder, file, recorder -> List.of(recorder.write(piece, leg)));
  }

  private Written writePart(OpeningBook book, Folder folder, String file, Filling filling)
      throws IOException {
    try (OutputStream out = folder.create(file);
        PartWriter writer = new PartWriter(out)) {
      List<Tally> tallies = filling.into(new Recorder(options, book, writer));
      writer.finish();
      return new Written(file, tallies);
    }
  }

  SplitText text(Piece piece, Surveyor surveyor, LongConsumer progress) {
    SplitText text = new SplitText(storage, piece.split(), options, progress);
    text.copyTo(surveyor);
    return text;
  }

  /** Surveys as much of an input as it takes to compare it with these texts. */
  Survey compare(Input input, Set<Digest> sought, LongConsumer progress) throws IOException {
    Surveyor surveyor = new Surveyor(sought);
    try (InputText text = new InputText(storage, input, options, progress)) {
      byte[] buffer = new byte[BUFFER_SIZE];
      int count = 0;
      while (count >= 0 && !surveyor.hasPassedAll()) {
        surveyor.write(buffer, 0, count);
        count = text.read(buffer);
      }
      return surveyor.survey().with(text.damage());
    }
  }

  Survey surveyAll(Input input, LongConsumer progress) throws IOException {
    Surveyor surveyor = new Surveyor(Set.of());
    try (InputStream text = new InputText(storage, input, options, progress)) {
      text.transferTo(surveyor);
    }
    return surveyor.survey();
  }

  /** What an input holds if it has no games; null if it has some. */
  @Nullable Extent extentIfEmpty(Input input) {
    try (SplitReader games = open(input, new GameReader(options), bytes -> {})) {
      return games.next() ? null : games.extent();
    }
  }

  SplitReader open(Input input, GameReader reader, LongConsumer progress) {
    Split whole = Splits.plan(storage, input, options, Long.MAX_VALUE).get(0);
    return new SplitReader(storage, whole, options, reader, progress);
  }
}
