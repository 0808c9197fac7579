package escaque.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * The results of running tasks, in the order of their items. Tasks run only a bounded way ahead of
 * the reader, so memory does not grow with the job. A task's failure is thrown in its place.
 */
public final class OrderedResults<R> implements Iterator<R>, AutoCloseable {
  /** A task that is blocked on a pipe cannot be interrupted, so it is not waited for long. */
  private static final long STOP_MILLIS = 1_000;

  /**
   * How far tasks may run ahead of the reader.
   *
   * @param tasksPerThread how many may have started and not been read to their end
   * @param resultsPerTask how many results one may hold before it waits
   */
  public record Lookahead(int tasksPerThread, int resultsPerTask) {}

  /** A result, a failure, or with neither the end of a task. */
  private record Message<R>(@Nullable R result, @Nullable Throwable failure) {}

  private final Lookahead lookahead;
  private final Semaphore room;
  private final List<Thread> threads = new ArrayList<>();

  /** The messages of each task that has started, in order, and then {@link #endOfTasks}. */
  private final BlockingQueue<BlockingQueue<Message<R>>> started = new LinkedBlockingQueue<>();

  private final BlockingQueue<Message<R>> endOfTasks = new LinkedBlockingQueue<>();
  private volatile boolean isStopped;
  private @Nullable BlockingQueue<Message<R>> earliest;
  private @Nullable R upcoming;

  /** Runs the tasks on threads of its own, which take turns to ask for the next item. */
  public <T> OrderedResults(
      Iterator<? extends T> items,
      Runner.StreamingTask<T, R> task,
      int threadCount,
      Lookahead lookahead) {
    this.lookahead = lookahead;
    this.room = new Semaphore(threadCount * lookahead.tasksPerThread());
    for (int index = 0; index < threadCount; index++) {
      Thread thread = new Thread(() -> work(items, task), "task");
      thread.setDaemon(true);
      threads.add(thread);
    }
    threads.forEach(Thread::start);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // One queue marks the end.
  public boolean hasNext() {
    try {
      while (upcoming == null) {
        BlockingQueue<Message<R>> messages = earliest == null ? started.take() : earliest;
        earliest = messages;
        if (messages == endOfTasks) {
          return false;
        }
        receive(messages.take());
      }
      return true;
    } catch (InterruptedException e) {
      throw cancelled();
    }
  }

  @Override
  public R next() {
    R result = hasNext() ? upcoming : null;
    if (result == null) {
      throw new NoSuchElementException();
    }
    upcoming = null;
    return result;
  }

  /** Stops the tasks that are left, so that none is still writing when its files are cleared. */
  @Override
  public void close() {
    isStopped = true;
    threads.forEach(Thread::interrupt);
    long deadline = System.currentTimeMillis() + STOP_MILLIS;
    try {
      for (Thread thread : threads) {
        thread.join(Math.max(1, deadline - System.currentTimeMillis()));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void receive(Message<R> message) {
    Throwable failure = message.failure();
    if (failure instanceof RuntimeException unchecked) {
      throw unchecked;
    } else if (failure instanceof IOException io) {
      throw new UncheckedIOException(io);
    } else if (failure != null) {
      throw new IllegalStateException(failure);
    }
    upcoming = message.result();
    if (upcoming == null) {
      earliest = null;
      room.release();
    }
  }

  private <T> void work(Iterator<? extends T> items, Runner.StreamingTask<T, R> task) {
    try {
      while (!isStopped) {
        room.acquire();
        BlockingQueue<Message<R>> messages =
            new ArrayBlockingQueue<>(lookahead.resultsPerTask() + 1);
        Throwable failure = null;
        try {
          T item = claim(items, messages);
          if (item == null) {
            return;
          }
          task.run(item, result -> send(result, messages));
        } catch (Throwable e) {
          // Scala throws checked exceptions undeclared, and the reader must hear of errors too.
          failure = e;
          isStopped = true;
        }
        messages.put(new Message<>(null, failure));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** The next item, whose messages are to go in this queue; null if there is none. */
  private synchronized <T> @Nullable T claim(
      Iterator<? extends T> items, BlockingQueue<Message<R>> messages) {
    started.add(messages);
    if (!isStopped && items.hasNext()) {
      return items.next();
    }
    messages.add(new Message<>(null, null));
    started.add(endOfTasks);
    return null;
  }

  private static <R> void send(R result, BlockingQueue<Message<R>> messages) {
    try {
      messages.put(new Message<>(result, null));
    } catch (InterruptedException e) {
      throw cancelled();
    }
  }

  private static CancellationException cancelled() {
    Thread.currentThread().interrupt();
    return new CancellationException();
  }
}
