package escaque.duplicates;

import escaque.duplicates.index.LongPairs;
import escaque.duplicates.rule.Copy;
import escaque.duplicates.rule.Lookalikes;
import escaque.store.rows.DuplicateList;
import escaque.text.Words;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.LongFunction;

/** Applies the rule to each cluster of candidates that a task has been sent. */
final class Folding {
  private Folding() {}

  /** Gives a pair for every candidate: its id, and that of the copy that is kept in its place. */
  static Iterator<LongPairs> verdicts(Iterator<CopyRecords.Block> received) {
    List<ByteBuffer> blocks = new ArrayList<>();
    // A record's place is the number of its block and its offset there.
    LongPairs clustersAndPlaces = new LongPairs();
    while (received.hasNext()) {
      byte[] records = received.next().records();
      ByteBuffer block = ByteBuffer.wrap(records);
      for (int at = Long.BYTES; at < records.length; at += Copy.lengthAt(block, at) + Long.BYTES) {
        clustersAndPlaces.add(
            Words.at(records, at - Long.BYTES), (long) blocks.size() << Integer.SIZE | at);
      }
      blocks.add(block);
    }
    clustersAndPlaces.sort();
    LongFunction<Copy> copies =
        place -> new Copy(blocks.get((int) (place >>> Integer.SIZE)), (int) place);
    LongPairs verdicts = new LongPairs();
    for (int start = 0, end = 0; start < clustersAndPlaces.size(); start = end) {
      LongPairs idsAndPlaces = new LongPairs();
      for (;
          end < clustersAndPlaces.size()
              && clustersAndPlaces.first(end) == clustersAndPlaces.first(start);
          end++) {
        long place = clustersAndPlaces.second(end);
        idsAndPlaces.add(copies.apply(place).id(), place);
      }
      idsAndPlaces.sort();
      int[] kept =
          Lookalikes.fold(idsAndPlaces.size(), game -> copies.apply(idsAndPlaces.second(game)));
      for (int game = 0; game < kept.length; game++) {
        verdicts.add(
            idsAndPlaces.first(game),
            kept[game] == game ? DuplicateList.NO_COPY : idsAndPlaces.first(kept[game]));
      }
    }
    return List.of(verdicts).iterator();
  }
}
