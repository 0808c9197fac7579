package escaque.select;

import static scala.jdk.javaapi.CollectionConverters.asJava;
import static scala.jdk.javaapi.CollectionConverters.asScala;

import escaque.spark.Engine;
import escaque.store.rows.Rows;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import scala.Tuple2;

/**
 * Finds the games that are poorer copies of others, by the rule of docs/duplicates.md. A few narrow
 * columns are shuffled in large blocks, so that games with the same moves meet in one task.
 */
final class Duplicates {
  private static final long GAMES_IN_BUCKET = 100_000;

  /** With many buckets, Spark holds all that a task writes in memory. */
  private static final int PORTIONS_IN_TASK = 4;

  /** A bucket is dealt into piles that fit in the processor's cache. */
  private static final int PILE_BITS = 6;

  private Duplicates() {}

  /** The copies among some games, which must include all or none of those with the same moves. */
  static GameSet among(List<Portion> portions) {
    long games = portions.stream().mapToLong(Portion::games).sum();
    if (games == 0) {
      return new GameSet();
    }
    int buckets = (int) ((games - 1) / GAMES_IN_BUCKET + 1);
    JavaPairRDD<Integer, byte[]> shuffled =
        Engine.context()
            .parallelize(
                portions, Math.max(Portion.tasksFor(portions), portions.size() / PORTIONS_IN_TASK))
            .mapPartitionsToPair(some -> blocks(some, buckets))
            .partitionBy(new HashPartitioner(buckets));
    GameSet copies =
        shuffled
            .values()
            .mapPartitions(blocks -> List.of(fold(blocks, games / buckets)).iterator())
            .reduce(GameSet::addAll);
    // The jobs that follow need the disk.
    shuffled.rdd().cleanShuffleDependencies(false);
    return copies;
  }

  /** The same buffers serve for one portion after another, as the shuffle takes their blocks. */
  private static Iterator<Tuple2<Integer, byte[]>> blocks(Iterator<Portion> portions, int buckets) {
    Utf8Buffer[] blocks = buffers(buckets, 0);
    return asJava(asScala(portions).flatMap(portion -> asScala(blocks(portion, blocks))));
  }

  private static Iterator<Tuple2<Integer, byte[]>> blocks(Portion portion, Utf8Buffer[] blocks) {
    int buckets = blocks.length;
    Arrays.stream(blocks).forEach(Utf8Buffer::clear);
    try (Rows rows = portion.slice().open()) {
      CopyRecords records = new CopyRecords(rows);
      while (rows.next()) {
        if (portion.contains(rows.id()) && rows.isSound()) {
          records.append(blocks[((int) records.fingerprint() >>> 1) % buckets]);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return IntStream.range(0, buckets)
        .filter(bucket -> blocks[bucket].length() > 0)
        .mapToObj(bucket -> new Tuple2<>(bucket, blocks[bucket].toByteArray()))
        .iterator();
  }

  private static GameSet fold(Iterator<byte[]> blocks, long games) {
    // Room for usual names, so that few piles have to grow.
    int pileBytes = (int) (2 * Copy.MIN_LENGTH * games) >> PILE_BITS;
    Utf8Buffer[] piles = buffers(1 << PILE_BITS, pileBytes);
    blocks.forEachRemaining(block -> deal(block, piles));
    GameSet folded = new GameSet();
    for (Utf8Buffer pile : piles) {
      fold(ByteBuffer.wrap(pile.array(), 0, pile.length()), folded);
    }
    return folded;
  }

  private static void deal(byte[] block, Utf8Buffer[] piles) {
    ByteBuffer records = ByteBuffer.wrap(block);
    for (int at = 0; at < block.length; at += Copy.lengthAt(records, at)) {
      int pile = (int) (Copy.fingerprintAt(records, at) >>> (Long.SIZE - PILE_BITS));
      piles[pile].append(block, at, at + Copy.lengthAt(records, at));
    }
  }

  private static void fold(ByteBuffer records, GameSet folded) {
    int[] starts = new int[records.limit() / Copy.MIN_LENGTH + 1];
    int count = 0;
    for (int at = 0; at < records.limit(); at += Copy.lengthAt(records, at)) {
      starts[++count] = at;
    }
    int[] earlier = new int[count + 1];
    for (int last : chainByMoves(records, starts, earlier)) {
      if (earlier[last] != 0) {
        List<Copy> lookalikes = new ArrayList<>();
        for (int record = last; record != 0; record = earlier[record]) {
          lookalikes.add(new Copy(records, starts[record]));
        }
        Lookalikes.fold(lookalikes, folded);
      }
    }
  }

  private static Utf8Buffer[] buffers(int count, int bytes) {
    Utf8Buffer[] buffers = new Utf8Buffer[count];
    for (int index = 0; index < count; index++) {
      buffers[index] = new Utf8Buffer();
      buffers[index].reserve(bytes);
    }
    return buffers;
  }

  /**
   * Links each record, numbered from 1, to the one before it with the same moves, or to 0. Returns
   * a hash table of the last of each chain.
   */
  private static int[] chainByMoves(ByteBuffer records, int[] starts, int[] earlier) {
    int[] lasts = new int[4 * Integer.highestOneBit(earlier.length)];
    long[] fingerprints = new long[lasts.length];
    for (int record = 1; record < earlier.length; record++) {
      long fingerprint = Copy.fingerprintAt(records, starts[record]);
      // The lower half chose the bucket, and the top bits the pile.
      int slot = (int) (fingerprint >>> 32) & (lasts.length - 1);
      while (lasts[slot] != 0 && fingerprints[slot] != fingerprint) {
        slot = (slot + 1) & (lasts.length - 1);
      }
      fingerprints[slot] = fingerprint;
      earlier[record] = lasts[slot];
      lasts[slot] = record;
    }
    return lasts;
  }
}
