package escaque.export;

import escaque.console.OutputFile;
import escaque.run.OrderedResults;
import escaque.run.Runner;
import escaque.spark.Engine;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * Writes an export in order as tasks make its text. This suits tasks in the driver's own process,
 * and is the only way to a stream or to a disk that executors do not see.
 */
final class StreamedExport {
  private static final int BLOCK_BYTES = 256 << 10;
  private static final int TASKS_PER_THREAD = 2;

  /** Blocks live too long to be cheap for the garbage collector, so they are used again. */
  private static final Queue<byte[]> FREE_BLOCKS = new ConcurrentLinkedQueue<>();

  /** Some of a task's text, packed if the file's compression allows. Its last has the counts. */
  @SuppressWarnings("ArrayRecordComponent") // Blocks are never compared.
  private record Block(byte[] bytes, int length, GameSeparator.Edges edges, ExportCounts counts)
      implements Serializable {}

  private StreamedExport() {}

  static ExportCounts write(Export.Job job, FilePacking packing, OutputFile file)
      throws IOException {
    Runner.Meter meter = job.meter();
    long heapPerTask =
        Runtime.getRuntime().maxMemory() / 4 / TASKS_PER_THREAD / job.runner().parallelism();
    var lookahead =
        new OrderedResults.Lookahead(TASKS_PER_THREAD, (int) (heapPerTask / BLOCK_BYTES) + 1);
    Runner.StreamingTask<ExportTask, Block> work =
        (task, results) -> write(task, packing, results, meter);
    ExportCounts counts = ExportCounts.NONE;
    GameSeparator separator = new GameSeparator();
    OutputStream out = packing.ofFile(file.stream());
    packing.writePart(job.style().heading(), out);
    try (OrderedResults<Block> blocks =
        job.runner().inOrder(job.tasks().iterator(), work, lookahead)) {
      while (blocks.hasNext()) {
        Block block = blocks.next();
        if (separator.needsTagBefore(block.edges())) {
          packing.writePart(GameSeparator.TAG, out);
        }
        out.write(block.bytes(), 0, block.length());
        counts = counts.plus(block.counts());
        if (Engine.isLocal()) {
          FREE_BLOCKS.add(block.bytes());
        }
      }
    } finally {
      FREE_BLOCKS.clear();
    }
    out.close();
    file.commit();
    return counts;
  }

  private static void write(
      ExportTask task, FilePacking packing, Consumer<Block> results, LongConsumer progress)
      throws IOException {
    BlockStream blocks = new BlockStream(results);
    ExportCounts counts;
    try (OutputStream out = packing.ofPart(blocks)) {
      counts = task.writeTo(out, blocks.separator, progress);
    }
    blocks.send(counts);
  }

  private static final class BlockStream extends OutputStream {
    final GameSeparator separator = new GameSeparator();

    private final Consumer<Block> results;
    private byte[] bytes = freeBlock();
    private int length;

    BlockStream(Consumer<Block> results) {
      this.results = results;
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] text, int from, int count) {
      for (int at = from; at < from + count; ) {
        if (length == BLOCK_BYTES) {
          send(ExportCounts.NONE);
          bytes = freeBlock();
          length = 0;
        }
        int fits = Math.min(from + count - at, BLOCK_BYTES - length);
        System.arraycopy(text, at, bytes, length, fits);
        length += fits;
        at += fits;
      }
    }

    void send(ExportCounts counts) {
      results.accept(new Block(bytes, length, separator.takeEdges(), counts));
    }

    private static byte[] freeBlock() {
      return Objects.requireNonNullElseGet(FREE_BLOCKS.poll(), () -> new byte[BLOCK_BYTES]);
    }
  }
}
