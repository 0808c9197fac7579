package escaque.bench;

import static escaque.bench.Job.quote;
import static escaque.bench.Job.validating;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The rows of the table for one workload, and the jobs that they need, each once. */
final class ResultTable {
  /** The rows that can be asked for together. */
  enum Group {
    CHECK,
    PZSTD,
    SMALL,
    IMPORT,
    PARTIAL,
    REPORT,
    OLDER,
    EXPORT,
    SEARCH,
    MOVES,
    CORES,
    MEMORY
  }

  private static final String NOTHING = "true";

  private final Workload workload;
  private final Path folder;
  private final Path root;
  private final Peers peers;
  private final String escaque;
  private final String file;
  private final Map<String, Job> jobs = new LinkedHashMap<>();
  private final List<Supplier<String>> rows = new ArrayList<>();

  ResultTable(Workload workload, Path folder, Path root, Peers peers) {
    this.workload = workload;
    this.folder = folder;
    this.root = root;
    this.peers = peers;
    this.escaque = quote(root.resolve("escaque"));
    this.file = quote(workload.file());
  }

  void plan(Set<Group> groups) throws IOException {
    for (Group group : groups) {
      switch (group) {
        case CHECK -> planCheck();
        case PZSTD -> planPzstd();
        case SMALL -> planSmall();
        case IMPORT -> planImport();
        case PARTIAL -> new StoreRows(this, workload, escaque).planPartialImports(check());
        case OLDER -> {
          if (peers.older != null) {
            new StoreRows(this, workload, escaque).planAgainst(peers.older, reporting());
          }
        }
        case REPORT -> planReport();
        case EXPORT -> planExport();
        case SEARCH -> moveRows().planSearches();
        case MOVES -> moveRows().planQueries(check());
        case CORES -> planCores();
        case MEMORY -> new MemoryRows(this, workload, escaque).plan();
      }
    }
  }

  /** In an order in which each finds the database that it reads. */
  Collection<Job> jobs() {
    return jobs.values();
  }

  List<String> lines() {
    return rows.stream().map(Supplier::get).toList();
  }

  private void planCheck() throws IOException {
    Job check = check();
    if (peers.shakmaty != null) {
      int half = workload.games() / 2;
      String first = validating(peers.shakmaty + ' ' + quote(workload.part(0, half)));
      String second =
          validating(peers.shakmaty + ' ' + quote(workload.part(half, workload.games())));
      compare(
          check,
          job("shakmaty on both halves", first + " & " + second + "; last=$?; wait; exit $last"));
    }
    compareWithPgnExtract(check, "pgn-extract -r", "-r");
    peers.validators.forEach(
        (name, command) -> compare(check, job(name, validating(command + ' ' + file))));
  }

  private void planPzstd() {
    Job plain = check();
    String pack = "test -f games.zst || pzstd -q -3 -o games.zst " + file;
    Job packed = job("check, pzstd input", pack, validating(escaque + " check games.zst"), 1);
    Job unpack = job("pzstd -d", "pzstd -q -d -c games.zst >/dev/null");
    rows.add(
        () ->
            row(
                packed.name(),
                packed.seconds(),
                "check plus pzstd -d",
                plain.seconds() + unpack.seconds()));
  }

  private void planSmall() throws IOException {
    String small = quote(workload.first(10_000));
    Job check = job("check, 10,000 games", validating(escaque + " check " + small));
    if (peers.pgnExtract != null) {
      compare(check, job("pgn-extract -r, 10,000 games", peers.pgnExtract + " -s -r " + small));
    }
    String bare =
        "java @"
            + quote(root.resolve("jobs/src/main/launcher/spark.options"))
            + " -cp "
            + quote(System.getProperty("java.class.path"))
            + ' '
            + BareSparkJob.class.getName()
            + " bare";
    compare(
        job(
            "report, 1,000 games",
            "rm -rf small",
            escaque + " report --out small " + quote(workload.first(1_000)),
            1),
        job("a bare Spark SQL job", "rm -rf bare", bare, 1));
  }

  private void planImport() throws IOException {
    compareWithScid(importing());
    if (peers.scoutfish != null) {
      compare(importing(), moveRows().scoutfishMake(peers.scoutfish));
    }
    rows.add(
        () ->
            String.format(
                Locale.ROOT,
                "| database size | %.0f bytes a game | | | |",
                (double) size(folder.resolve("db")) / workload.games()));
  }

  private void planReport() throws IOException {
    compareWithScid(reporting());
    String only = "report --only openings,mates";
    compareWithScid(job(only, "rm -rf report", escaque + ' ' + only + " --db db --out report", 1));
  }

  private void planExport() throws IOException {
    importing();
    String export = escaque + " export --db db --out out.pgn";
    Files.writeString(folder.resolve("position.txt"), "FEN \"" + workload.position() + "\"\n");
    Job search =
        job(
            "export --position",
            "rm -f out.pgn",
            export + " --position " + quote(workload.position()),
            1);
    compareWithPgnExtract(search, "pgn-extract searching", "-t position.txt -o out.pgn");
    Job all = job("export of everything", "rm -f out.pgn", export + " --keep-duplicates", 1);
    compareWithPgnExtract(all, "pgn-extract rewriting", "-o out.pgn");
  }

  private void planCores() {
    String oneCore = "taskset -c 0 " + escaque;
    compare(check(), job("check on one core", validating(oneCore + " check " + file)));
    compare(
        importing(),
        job("import on one core", "rm -rf db1", oneCore + " import --db db1 " + file, 1));
  }

  private MoveRows moveRows() {
    importing();
    return new MoveRows(this, workload, escaque, peers.scoutfish);
  }

  Job check() {
    return job("check", validating(escaque + " check " + file));
  }

  Job importing() {
    return job("import", "rm -rf db", escaque + " import --db db " + file, 1);
  }

  Job reporting() {
    importing();
    return job(
        "report, all sections", "rm -rf report", escaque + " report --db db --out report", 1);
  }

  private void compareWithScid(Job ours) throws IOException {
    if (peers.scid != null) {
      Path sample = workload.forScid();
      compare(
          ours,
          job(
              "Scid's import",
              "rm -f base.s*",
              peers.scid + ' ' + quote(sample) + " base",
              scaleOf(sample)));
    }
  }

  private double scaleOf(Path sample) throws IOException {
    return (double) Files.size(workload.file()) / Files.size(sample);
  }

  private void compareWithPgnExtract(Job ours, String name, String options) throws IOException {
    if (peers.pgnExtract != null) {
      Path sample = workload.first(peers.sample);
      compare(
          ours,
          job(
              name,
              "rm -f out.pgn",
              peers.pgnExtract + " -s " + options + ' ' + quote(sample),
              scaleOf(sample)));
    }
  }

  void add(Supplier<String> row) {
    rows.add(row);
  }

  void compare(Job ours, Job theirs) {
    rows.add(() -> row(ours.name(), ours.seconds(), theirs.name(), theirs.seconds()));
  }

  static String row(String work, double ours, String peer, double theirs) {
    return String.format(
        Locale.ROOT,
        "| %s | %.2f s | %s | %.2f s | %.2f |",
        work,
        ours,
        peer,
        theirs,
        theirs / ours);
  }

  private Job job(String name, String command) {
    return job(name, NOTHING, command, 1);
  }

  Job job(String name, String setUp, String command, double scale) {
    return jobs.computeIfAbsent(name, absent -> new Job(name, setUp, command, scale));
  }

  private static long size(Path database) {
    try (Stream<Path> files = Files.walk(database)) {
      return files.filter(Files::isRegularFile).mapToLong(path -> path.toFile().length()).sum();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
