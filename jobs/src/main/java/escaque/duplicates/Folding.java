package escaque.duplicates;

import escaque.duplicates.index.LongPairs;
import escaque.duplicates.rule.Copy;
import escaque.duplicates.rule.Lookalikes;
import escaque.duplicates.rule.NearCopies;
import escaque.store.rows.DuplicateList;
import escaque.text.Words;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.LongFunction;

/** Applies the rule to each cluster of candidates that a task has been sent. */
final class Folding {
  private Folding() {}

  /** Writes the result of one cluster, whose games are numbered in the order of import. */
  private interface ClusterOutput {
    void write(int[] kept, IntFunction<Copy> copies, LongPairs out);
  }

  /** Gives a pair for every candidate: its id, and that of the copy that is kept in its place. */
  static Iterator<LongPairs> verdicts(Iterator<CopyRecords.Block> received) {
    return eachCluster(
        received,
        (kept, copies, out) -> {
          for (int game = 0; game < kept.length; game++) {
            long keptId =
                kept[game] == game ? DuplicateList.NO_COPY : copies.apply(kept[game]).id();
            out.add(copies.apply(game).id(), keptId);
          }
        });
  }

  /** Gives the ids of the poorer and the better of each two games that may yet be one. */
  static Iterator<LongPairs> doubts(Iterator<CopyRecords.Block> received) {
    return eachCluster(
        received,
        (kept, copies, out) ->
            NearCopies.doubtful(
                kept,
                copies,
                (one, other) -> out.add(copies.apply(other).id(), copies.apply(one).id())));
  }

  private static Iterator<LongPairs> eachCluster(
      Iterator<CopyRecords.Block> received, ClusterOutput output) {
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
    LongPairs pairs = new LongPairs();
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
      IntFunction<Copy> cluster = game -> copies.apply(idsAndPlaces.second(game));
      int[] kept = Lookalikes.fold(idsAndPlaces.size(), cluster);
      NearCopies.fold(kept, cluster);
      output.write(kept, cluster, pairs);
    }
    return List.of(pairs).iterator();
  }
}
