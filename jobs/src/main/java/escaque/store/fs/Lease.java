package escaque.store.fs;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A lock for file systems that have none. A writer keeps an empty file in the lock's folder and
 * gives it a new name at every beat. Files that keep their names for several beats are a dead
 * writer's, so no two clocks are ever compared.
 */
final class Lease implements Folder.Lock {
  static final Duration USUAL_BEAT = Duration.ofSeconds(3);

  private static final int BEATS_UNTIL_DEAD = 8;

  private final Folder folder;
  private final String name;
  private final String owner = UUID.randomUUID() + "-";
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private @Nullable Future<?> beating;
  private long beats;

  private Lease(Folder folder, String name) {
    this.folder = folder;
    this.name = name;
  }

  /** Null if a living writer has it. Two that come at the same moment may both get null. */
  static @Nullable Lease tryTake(Folder folder, String name, Duration beat) throws IOException {
    Lease lease = new Lease(folder, name);
    boolean isTaken = false;
    try {
      if (lease.waitForOthers(beat)) {
        folder.makeFolder(name);
        folder.create(name + '/' + lease.owner + 0).close();
        isTaken = lease.others().isEmpty();
      }
      if (isTaken) {
        long millis = beat.toMillis();
        lease.beating =
            lease.timer.scheduleWithFixedDelay(lease::beat, millis, millis, TimeUnit.MILLISECONDS);
      }
      return isTaken ? lease : null;
    } finally {
      if (!isTaken) {
        lease.close();
      }
    }
  }

  /** False once this writer has stalled for so long that another took it for dead. */
  @Override
  public synchronized boolean isHeld() throws IOException {
    return folder.list(name).contains(owner + beats) && others().isEmpty();
  }

  @Override
  public synchronized void close() throws IOException {
    if (beating != null) {
      beating.cancel(false);
    }
    timer.shutdown();
    folder.delete(name + '/' + owner + beats);
  }

  private boolean waitForOthers(Duration beat) throws IOException {
    List<String> others = others();
    for (int waited = 0; waited < BEATS_UNTIL_DEAD && !others.isEmpty(); waited++) {
      try {
        Thread.sleep(beat.toMillis());
      } catch (InterruptedException e) {
        throw new InterruptedIOException();
      }
      List<String> now = others();
      if (!others.containsAll(now)) {
        return false;
      }
      others = now;
    }
    for (String dead : others) {
      folder.delete(name + '/' + dead);
    }
    return true;
  }

  private List<String> others() throws IOException {
    return folder.list(name).stream().filter(file -> !file.startsWith(owner)).toList();
  }

  private synchronized void beat() {
    try {
      if (isHeld()) {
        folder.create(name + '/' + owner + (beats + 1)).close();
        folder.delete(name + '/' + owner + beats++);
      }
    } catch (IOException e) {
      // The next beat tries again, and nothing is published unless the lease is still held.
    }
  }
}
