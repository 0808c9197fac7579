package escaque.store.codec;

import java.lang.ref.SoftReference;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Supplier;

/**
 * Buffers that pass from each task to the next. They outlive several collections, so new ones would
 * swell the heap.
 */
final class BufferPool<T> {
  private final Deque<SoftReference<T>> idle = new ConcurrentLinkedDeque<>();
  private final Supplier<T> fresh;

  BufferPool(Supplier<T> fresh) {
    this.fresh = fresh;
  }

  T take() {
    SoftReference<T> latest = idle.pollFirst();
    T used = latest == null ? null : latest.get();
    return used == null ? fresh.get() : used;
  }

  /** Give each back only once. */
  void giveBack(T buffers) {
    idle.addFirst(new SoftReference<>(buffers));
  }
}
