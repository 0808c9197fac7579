package escaque.select;

import escaque.spark.Engine;
import escaque.store.Rows;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import scala.Tuple2;

/**
 * Finds the games that are poorer copies of others, by the rule of docs/duplicates.md. A few narrow
 * columns are shuffled in large blocks, so that games with the same moves meet in one task.
 */
final class Duplicates {
  private static final long GAMES_IN_BUCKET = 250_000;

  private Duplicates() {}

  /** The copies among some games, which must include all or none of those with the same moves. */
  static GameSet among(List<Portion> portions) {
    long games = portions.stream().mapToLong(Portion::games).sum();
    if (games == 0) {
      return new GameSet();
    }
    int buckets = (int) ((games - 1) / GAMES_IN_BUCKET + 1);
    return Engine.context()
        .parallelize(portions, Portion.tasksFor(portions))
        .flatMapToPair(portion -> blocks(portion, buckets))
        .partitionBy(new HashPartitioner(buckets))
        .values()
        .mapPartitions(blocks -> List.of(fold(blocks)).iterator())
        .reduce(GameSet::addAll);
  }

  private static Iterator<Tuple2<Integer, byte[]>> blocks(Portion portion, int buckets)
      throws IOException {
    Utf8Buffer[] blocks = new Utf8Buffer[buckets];
    Arrays.setAll(blocks, bucket -> new Utf8Buffer());
    try (Rows rows = portion.slice().open()) {
      CopyRecords records = new CopyRecords(rows);
      while (rows.next()) {
        if (portion.contains(rows.id()) && rows.isSound()) {
          records.append(blocks[((int) records.fingerprint() >>> 1) % buckets]);
        }
      }
    }
    return IntStream.range(0, buckets)
        .filter(bucket -> blocks[bucket].length() > 0)
        .mapToObj(bucket -> new Tuple2<>(bucket, blocks[bucket].toByteArray()))
        .iterator();
  }

  private static GameSet fold(Iterator<byte[]> blocks) {
    Utf8Buffer all = new Utf8Buffer();
    blocks.forEachRemaining(block -> all.append(block, 0, block.length));
    ByteBuffer records = ByteBuffer.wrap(all.array(), 0, all.length());
    long[] order = byFingerprint(records);
    GameSet folded = new GameSet();
    List<Copy> lookalikes = new ArrayList<>();
    for (int start = 0, end = 1; end <= order.length; end++) {
      if (end == order.length || order[end] >> 32 != order[start] >> 32) {
        lookalikes.clear();
        for (int index = start; end - start > 1 && index < end; index++) {
          lookalikes.add(new Copy(records, (int) order[index]));
        }
        if (!lookalikes.isEmpty()) {
          Lookalikes.fold(lookalikes, folded);
        }
        start = end;
      }
    }
    return folded;
  }

  /** The place of each record, under the upper half of its fingerprint, sorted. */
  private static long[] byFingerprint(ByteBuffer records) {
    long[] order = new long[1024];
    int count = 0;
    for (int at = 0; at < records.limit(); at += Copy.lengthAt(records, at)) {
      order = count < order.length ? order : Arrays.copyOf(order, 2 * count);
      order[count++] = (Copy.fingerprintAt(records, at) & -1L << 32) | at;
    }
    Arrays.sort(order, 0, count);
    return Arrays.copyOf(order, count);
  }
}
