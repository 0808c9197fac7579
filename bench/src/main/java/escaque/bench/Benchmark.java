package escaque.bench;

import escaque.bench.ResultTable.Group;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints, for each file, a Markdown table of median whole-process wall times. */
@Command(
    name = "bench/run",
    description =
        "Times Escaque beside other tools, in interleaved rounds. It needs GNU time, taskset, jcmd and pzstd, and free space of three times the file in the temporary folder.")
public final class Benchmark implements Callable<Integer> {
  @Parameters(arity = "0..*", paramLabel = "FILE", description = "A plain PGN file.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--annotated",
      paramLabel = "FILE",
      description = "A plain PGN file that gets only the row of check against pgn-extract.")
  private List<Path> annotated = new ArrayList<>();

  @Option(
      names = "--real",
      paramLabel = "FILE",
      description = "A smaller plain PGN file that gets only the rows of check and import.")
  private List<Path> real = new ArrayList<>();

  @Option(names = "--runs", paramLabel = "N", description = "How many rounds (default 3).")
  private int runs = 3;

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "GROUP",
      description = "Some of: ${COMPLETION-CANDIDATES}.")
  private List<Group> only = new ArrayList<>();

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean wantsHelp;

  @Mixin private Peers peers;

  private Benchmark() {}

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Benchmark())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionExceptionHandler(
                (failure, command, parsed) -> {
                  command.getErr().println("bench: " + failure.getMessage());
                  return 2;
                })
            .execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (files.isEmpty() && real.isEmpty() && annotated.isEmpty()) {
      throw new IOException("name at least one file; see --help");
    }
    for (Path file : files) {
      measure(file, only.isEmpty() ? EnumSet.allOf(Group.class) : EnumSet.copyOf(only), peers);
    }
    for (Path file : real) {
      measure(file, EnumSet.of(Group.CHECK, Group.IMPORT), peers);
    }
    // Shakmaty's example reads neither variations nor faulty games, so it is no peer for these.
    Peers pgnExtract = new Peers();
    pgnExtract.pgnExtract = peers.pgnExtract;
    pgnExtract.sample = peers.sample;
    for (Path file : annotated) {
      measure(file, EnumSet.of(Group.CHECK), pgnExtract);
    }
    return 0;
  }

  private void measure(Path file, Set<Group> groups, Peers rivals)
      throws IOException, InterruptedException {
    Path root = Path.of(System.getProperty("escaque.root", "."));
    Path folder = Files.createTempDirectory("escaque-bench");
    warmUp(root, folder);
    Workload workload = new Workload(file.toAbsolutePath(), folder);
    ResultTable table = new ResultTable(workload, folder, root, rivals);
    table.plan(groups);
    for (int round = 1; round <= runs; round++) {
      for (Job job : table.jobs()) {
        System.err.printf(
            Locale.ROOT, "round %d: %s: %.2f s%n", round, job.name(), job.run(folder));
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%n%s: %,d games, %,d bytes; medians of %d%n%n",
        file.getFileName(),
        workload.games(),
        Files.size(file),
        runs);
    System.out.println(
        "| Work | Escaque | Against | Its time | Times as fast |\n|---|--:|---|--:|--:|");
    table.lines().forEach(System.out::println);
    PathUtils.deleteDirectory(folder);
  }

  /** The launcher makes its class-data archives on first use, which users pay for only once. */
  private static void warmUp(Path root, Path folder) throws IOException, InterruptedException {
    String escaque = root.resolve("escaque").toString();
    String games = root.resolve("data/classics.pgn").toString();
    Job.execute(folder, escaque, "check", games);
    Job.execute(folder, escaque, "import", games, "--db", "warm");
  }
}
