package escaque.importer;

import escaque.analysis.opening.OpeningBook;
import escaque.importer.Reading.Piece;
import escaque.importer.Reading.Written;
import escaque.input.OpenSplit;
import escaque.input.SplitText;
import escaque.input.StreamSplitter;
import escaque.store.table.DatabaseWriter;
import escaque.store.table.Digest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;

/**
 * Reads an input that cannot be cut into splits on this process's threads, where one task would
 * leave every other core idle. Each leg of its text becomes a part.
 */
record RelayedReading(Reading reading, OpeningBook book, DatabaseWriter database, int threads) {
  /** The first part's tally has the survey of the whole text. */
  List<Written> write(Piece piece, int legBytes, Set<Digest> sought, LongConsumer progress) {
    Surveyor surveyor = new Surveyor(sought);
    SplitText text = reading.text(piece, surveyor, progress);
    StreamSplitter relay = new StreamSplitter(text, legBytes);
    List<CompletableFuture<Written>> parts = new ArrayList<>();
    try {
      while (relay.hasNext()) {
        if (parts.size() >= threads) {
          parts.get(parts.size() - threads).join();
        }
        parts.add(start(piece, relay.next()));
      }
    } finally {
      // After a failure, nothing may still be writing when the parts are cleared away.
      parts.forEach(part -> part.handle((written, failure) -> failure == null).join());
    }
    List<Written> written = new ArrayList<>(parts.stream().map(CompletableFuture::join).toList());
    Written first = written.get(0);
    written.set(
        0, new Written(first.file(), List.of(first.tallies().get(0).with(surveyor.survey()))));
    return written;
  }

  private CompletableFuture<Written> start(Piece piece, OpenSplit leg) {
    String file = database.temporaryName();
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            return reading.writeLeg(piece, leg, book, database.folder(), file);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        },
        job -> new Thread(job, "import").start());
  }
}
