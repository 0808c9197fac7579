package escaque.console;

import escaque.text.Phrase;
import java.io.IOException;
import java.time.Duration;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * A bar with rate and time left. It appears only on a terminal, and only once the work has taken
 * half a second.
 */
public final class Progress implements AutoCloseable {
  /** Something to print while a bar may be showing. */
  public interface Printing {
    void run() throws IOException;
  }

  /** A total that is not known. */
  public static final long UNKNOWN = -1;

  private static final long DELAY_NANOS = 500_000_000;
  private static final int WIDTH = 79;

  private final Console console;
  private final Phrase task;
  private final long total;
  private final Phrase unit;
  private final long unitSize;
  private final long started = System.nanoTime();
  private long done;
  private @Nullable ProgressBar bar;

  private Progress(Console console, Phrase task, long total, Phrase unit, long unitSize) {
    this.console = console;
    this.task = task;
    this.total = total;
    this.unit = unit;
    this.unitSize = unitSize;
  }

  public static Progress ofBytes(Console console, Phrase task, long total) {
    return new Progress(console, task, total, Phrase.same(" MB"), 1_000_000);
  }

  public static Progress ofGames(Console console, Phrase task, long total) {
    return new Progress(console, task, total, new Phrase("k games", "k partidas"), 1_000);
  }

  public static Progress ofPositions(Console console, Phrase task, long total) {
    return new Progress(console, task, total, new Phrase(" positions", " posiciones"), 1);
  }

  /** Draws a bar at once and wipes it, which loads all the classes that a bar needs. */
  public static void rehearse(Console console) {
    try (ProgressBar bar = ofBytes(console, new Phrase("Rehearsing", "Ensayando"), 2).open()) {
      bar.step().refresh();
    }
  }

  /** Counts more work as done; any thread may call it. */
  public synchronized void advance(long amount) {
    done += amount;
    if (bar == null && console.isTerminal() && System.nanoTime() - started > DELAY_NANOS) {
      bar = open();
    }
    if (bar != null) {
      bar.stepTo(total == UNKNOWN ? done : Math.min(done, total));
    }
  }

  /** Prints with the bar out of the way; the next advance brings it back. */
  public void printAbove(Printing printing) throws IOException {
    if (!console.isTerminal()) {
      printing.run();
      return;
    }
    synchronized (this) {
      close();
      printing.run();
    }
  }

  /** Wipes the bar. */
  @Override
  public synchronized void close() {
    if (bar != null) {
      bar.close();
      bar = null;
    }
  }

  private ProgressBar open() {
    return new ProgressBarBuilder()
        .setTaskName(task.in(console.language()))
        .setInitialMax(total)
        .startsFrom(0, Duration.ofNanos(System.nanoTime() - started))
        .setUnit(unit.in(console.language()), unitSize)
        .showSpeed()
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(250)
        .setConsumer(new ConsoleProgressBarConsumer(console.err(), WIDTH))
        .clearDisplayOnFinish()
        .build();
  }
}
