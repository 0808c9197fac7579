package escaque.check;

import escaque.console.Progress;
import escaque.input.Relay;
import escaque.input.Share;
import escaque.input.Split;
import escaque.input.SplitText;
import escaque.input.Storage;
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
  private static final int BATCHES_AHEAD = (int) (Check.SPLIT_BYTES / Batch.FULL_WEIGHT) + 4;

  private static final int LEG_BYTES = 1 << 20;

  private final Iterator<? extends Share> shares;
  private final List<Thread> threads = new ArrayList<>();

  /** A permit for each share that may yet be claimed before the earliest is printed. */
  private final Semaphore room;

  /** The batches of each claimed share, in input order. */
  private final BlockingQueue<BlockingQueue<Batch>> claimed = new LinkedBlockingQueue<>();

  private @Nullable BlockingQueue<Batch> earliest;

  Workers(Storage storage, List<Split> splits, CheckSettings settings, Progress progress) {
    Iterator<SplitText> texts =
        splits.stream()
            .map(split -> new SplitText(storage, split, settings.read(), progress::advance))
            .iterator();
    int cores = Runtime.getRuntime().availableProcessors();
    // Several inputs that cannot be cut are better unpacked side by side.
    boolean isRelayed = splits.size() == 1 && isLong(splits.get(0));
    int count = isRelayed ? cores : Math.min(splits.size(), cores);
    shares = isRelayed ? new Relay(texts.next(), LEG_BYTES) : texts;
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

  /** The next batch in input order. Each share gives at least one. */
  Batch take() throws InterruptedException {
    if (earliest == null) {
      earliest = claimed.take();
    }
    Batch batch = earliest.take();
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
        BlockingQueue<Batch> batches = new ArrayBlockingQueue<>(BATCHES_AHEAD);
        Share share = claim(batches);
        if (share == null) {
          return;
        }
        checker.check(share, batches);
      }
    } catch (InterruptedException e) {
      // The check is over.
      Thread.currentThread().interrupt();
    }
  }

  /** The next share, whose batches are to go in this queue; null if there is none to be had. */
  private synchronized @Nullable Share claim(BlockingQueue<Batch> batches) {
    if (!shares.hasNext()) {
      return null;
    }
    claimed.add(batches);
    try {
      return shares.next();
    } catch (RuntimeException | Error e) {
      Batch failed = new Batch();
      failed.failure = e;
      batches.add(failed);
      return null;
    }
  }
}
