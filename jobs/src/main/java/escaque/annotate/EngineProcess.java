package escaque.annotate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/**
 * A running program that takes and gives lines, and may misbehave. It ends with this process: after
 * {@code kill -9}, because its input closes.
 */
final class EngineProcess implements AutoCloseable {
  private static final int MAX_LINE = 16 << 10;
  private static final int MAX_WAITING_LINES = 256;

  /** No line can hold a line feed, so this marks the end of the output. */
  private static final String END = "\n";

  private static final Set<EngineProcess> RUNNING = new HashSet<>();
  private static boolean isEnding;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(EngineProcess::closeAll));
  }

  private final Process process;
  private final BlockingQueue<String> lines = new ArrayBlockingQueue<>(MAX_WAITING_LINES);
  private final Thread reader = new Thread(this::readLines, "engine");

  private EngineProcess(Path program) throws IOException {
    process =
        new ProcessBuilder(program.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    reader.setDaemon(true);
    reader.start();
  }

  static synchronized EngineProcess start(Path program) throws IOException {
    if (isEnding) {
      throw new CancellationException();
    }
    EngineProcess started = new EngineProcess(program);
    RUNNING.add(started);
    return started;
  }

  void send(String... commands) throws IOException {
    try {
      process.getOutputStream().write((String.join("\n", commands) + '\n').getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException e) {
      throw crash();
    }
  }

  /** The next line, if it comes before this {@link System#nanoTime}. */
  String receive(long deadline) throws IOException {
    try {
      long left = deadline - System.nanoTime();
      String line = left > 0 ? lines.poll(left, TimeUnit.NANOSECONDS) : null;
      if (line == null) {
        throw new IOException("it did not answer in time");
      } else if (line.equals(END)) {
        throw crash();
      }
      return line;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  /** The engine may be a script that has started the real one. */
  @Override
  public void close() {
    List<ProcessHandle> descendants = process.descendants().toList();
    process.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    reader.interrupt();
    process.onExit().completeOnTimeout(process, 1, TimeUnit.SECONDS).join();
    synchronized (EngineProcess.class) {
      RUNNING.remove(this);
    }
  }

  private void readLines() {
    try {
      try (InputStream in = process.getInputStream()) {
        StringBuilder line = new StringBuilder();
        byte[] buffer = new byte[MAX_LINE];
        for (int count; (count = in.read(buffer)) >= 0; ) {
          for (int at = 0; at < count; at++) {
            if (buffer[at] == '\n') {
              lines.put(line.toString().strip());
              line.setLength(0);
            } else if (line.length() < MAX_LINE) {
              line.append((char) (buffer[at] & 0xff));
            }
          }
        }
      } catch (IOException e) {
        // A pipe that breaks has ended too.
      }
      lines.put(END);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static IOException crash() {
    return new IOException("it crashed");
  }

  private static synchronized void closeAll() {
    isEnding = true;
    List.copyOf(RUNNING).forEach(EngineProcess::close);
  }
}
