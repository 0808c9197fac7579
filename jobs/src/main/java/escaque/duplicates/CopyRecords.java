package escaque.duplicates;

import escaque.duplicates.index.LongPairs;
import escaque.duplicates.rule.CopyPacker;
import escaque.run.Partitioned;
import escaque.run.Runner;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.text.Utf8Buffer;
import escaque.text.Words;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads what the rule needs of some candidates, and packs it for the tasks that decide. */
final class CopyRecords {
  /**
   * Records on their way to one task: each is its cluster's number and then a packed {@link Copy}.
   */
  @SuppressWarnings("ArrayRecordComponent") // Blocks are never compared.
  record Block(int partition, byte[] records) implements Serializable {}

  private CopyRecords() {}

  /** Reads the candidates' records, and sends those of one cluster to one task. */
  static Partitioned<Block> byCluster(
      Partitioned<LongPairs.Block> bySlice, Runner.Shared<SliceTable> slices, int tasks) {
    return bySlice
        .mapPartitions(blocks -> read(slices.get().group(blocks), tasks))
        .shuffle(tasks, Block::partition);
  }

  /** Takes each slice's pairs of a game's id and its cluster, in order. */
  static Iterator<Block> read(Map<Slice, LongPairs> candidates, int partitions) throws IOException {
    Utf8Buffer[] blocks = new Utf8Buffer[partitions];
    Arrays.setAll(blocks, unused -> new Utf8Buffer());
    for (Map.Entry<Slice, LongPairs> entry : candidates.entrySet()) {
      LongPairs wanted = entry.getValue();
      try (Rows rows = entry.getKey().open()) {
        CopyPacker packer = new CopyPacker(rows);
        for (int next = 0; next < wanted.size() && rows.next(); ) {
          if (rows.id() == wanted.first(next)) {
            long cluster = wanted.second(next++);
            Utf8Buffer block = blocks[Math.floorMod(Long.hashCode(cluster), partitions)];
            Words.put(block.reserve(Long.BYTES), block.length(), cluster);
            block.setLength(block.length() + Long.BYTES);
            packer.append(block);
          }
        }
      }
    }
    return IntStream.range(0, partitions)
        .filter(partition -> blocks[partition].length() > 0)
        .mapToObj(partition -> new Block(partition, blocks[partition].toByteArray()))
        .iterator();
  }
}
