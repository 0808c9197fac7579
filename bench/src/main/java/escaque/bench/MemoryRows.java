package escaque.bench;

import static escaque.bench.Job.quote;
import static escaque.bench.Job.validating;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** The rows that compare a command's memory on a workload with that on a tenth of it. */
final class MemoryRows {
  private static final Pattern FULL_COLLECTION = Pattern.compile("Pause Full .*->(\\d+)M");

  private final ResultTable table;
  private final Workload workload;
  private final String escaque;

  MemoryRows(ResultTable table, Workload workload, String escaque) {
    this.table = table;
    this.workload = workload;
    this.escaque = escaque;
  }

  void plan() throws IOException {
    String whole = quote(workload.file());
    String tenth = quote(workload.first(workload.games() / 10));
    add(table.check(), "check " + whole, "check " + tenth, "true");
    add(
        table.importing(),
        "import --db whole " + whole,
        "import --db tenth " + tenth,
        "rm -rf $name");
    add(table.reporting(), "report --db whole", "report --db tenth", "rm -rf report");
  }

  /** The peak is that of the usual job, since collections would lower it. */
  private void add(Job usual, String onWhole, String onTenth, String setUp) {
    Path whole = collect(usual, "whole", setUp, onWhole);
    Path tenth = collect(usual, "tenth", setUp, onTenth);
    table.add(
        () ->
            String.format(
                Locale.ROOT,
                "| %s, live heap | %d MB, of %.0f MB resident | a tenth of the input | %d MB | |",
                usual.name(),
                liveMegabytes(whole),
                usual.megabytes(),
                liveMegabytes(tenth)));
  }

  /** Plans a command during which full collections are asked for, and gives the log of them. */
  private Path collect(Job usual, String name, String setUp, String arguments) {
    String title = usual.name() + ", live heap on the " + name;
    Path log = workload.folder().resolve(title + ".log");
    String command =
        """
        JAVA_OPTS=-Xlog:gc:running.log %s %s &
        until test -s running.log || ! kill -0 $!; do sleep 0.05; done
        while sleep 0.1; kill -0 $! && jcmd $! GC.run; do :; done
        %s && cat running.log >>%s
        """
            .formatted(escaque, arguments, validating("wait $!"), quote(log));
    table.job(title, "name=" + name + "; rm -f running.log; " + setUp, command, 1);
    return log;
  }

  private static int liveMegabytes(Path log) {
    try {
      return liveMegabytes(Files.readString(log));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The most that any full collection of a JVM's log left. */
  static int liveMegabytes(String log) {
    return FULL_COLLECTION
        .matcher(log)
        .results()
        .mapToInt(collection -> Integer.parseInt(collection.group(1)))
        .max()
        .orElse(0);
  }
}
