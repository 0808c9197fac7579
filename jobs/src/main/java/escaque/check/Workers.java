package escaque.check;

import escaque.console.Progress;
import escaque.input.OpenSplit;
import escaque.input.Split;
import escaque.input.SplitText;
import escaque.input.Storage;
import escaque.input.StreamSplitter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Checks splits on plain threads, and hands out their batches in input order. Workers run only a
 * bounded way ahead, so memory does not grow with the input.
 */
final class Workers implements AutoCloseable {
  /** Enough for all that a usual split gives with {@code --clean}, so that no worker waits. */
  private static final int BATCHES_AHEAD = (int) (Check.SPLIT_BYTES / VerdictBatch.FULL_WEIGHT) + 4;

  private static final int STREAM_SPLIT_BYTES = 1 << 20;

  private final Iterator<? extends OpenSplit> openSplits;
  private final List<Thread> threads = new ArrayList<>();

  /** A permit for each split that may yet be claimed before the earliest is printed. */
  private final Semaphore room;

  /** The batches of each claimed split, in input order. */
  private final BlockingQueue<BlockingQueue<VerdictBatch>> claimed = new LinkedBlockingQueue<>();

  private @Nullable BlockingQueue<VerdictBatch> earliest;

  Workers(Storage storage, List<Split> splits, CheckSettings settings, Progress progress) {
    Iterator<SplitText> texts =
        splits.stream()
            .map(split -> new SplitText(storage, split, settings.read(), progress::advance))
            .iterator();
    int cores = Runtime.getRuntime().availableProcessors();
    // Several inputs that cannot be cut are better unpacked side by side.
    boolean isStreamed = splits.size() == 1 && isLong(splits.get(0));
    int count = isStreamed ? cores : Math.min(splits.size(), cores);
    openSplits = isStreamed ? new StreamSplitter(texts.next(), STREAM_SPLIT_BYTES) : texts;
    // Verdicts alone are light, so workers may pass a slow split by a long way.
    room = new Semaphore(settings.clean() == null && !settings.listsAll() ? 4 * count : count + 1);
    for (int index = 0; index < count; index++) {
      // Made here, so that a failure to make it stops the check and leaves no split waiting.
      SplitChecker checker = new SplitChecker(settings);
      Thread thread = new Thread(() -> work(checker), "check");
      thread.setDaemon(true);
      thread.start();
      threads.add(thread);
    }
  }

  /** The next batch in input order. Each split gives at least one. */
  VerdictBatch take() throws InterruptedException {
    if (earliest == null) {
      earliest = claimed.take();
    }
    VerdictBatch batch = earliest.take();
    if (batch.failure instanceof RuntimeException failure) {
      throw failure;
    }
    if (batch.failure != null) {
      throw new IllegalStateException(batch.failure);
    }
    if (batch.extent != null) {
      earliest = null;
      room.release();
    }
    return batch;
  }

  @Override
  public void close() {
    for (Thread thread : threads) {
      thread.interrupt();
    }
  }

  private static boolean isLong(Split split) {
    return split.input().isStream() || split.length() > Check.SPLIT_BYTES;
  }

  private void work(SplitChecker checker) {
    try {
      while (true) {
        room.acquire();
        BlockingQueue<VerdictBatch> batches = new ArrayBlockingQueue<>(BATCHES_AHEAD);
        OpenSplit split = claim(batches);
        if (split == null) {
          return;
        }
        checker.check(split, batches);
      }
    } catch (InterruptedException e) {
      // The check is over.
      Thread.currentThread().interrupt();
    }
  }

  /** The next split, whose batches are to go in this queue; null if there is none to be had. */
  private synchronized @Nullable OpenSplit claim(BlockingQueue<VerdictBatch> batches) {
    if (!openSplits.hasNext()) {
      return null;
    }
    claimed.add(batches);
    try {
      return openSplits.next();
    } catch (RuntimeException | Error e) {
      VerdictBatch failed = new VerdictBatch();
      failed.failure = e;
      batches.add(failed);
      return null;
    }
  }
}
