package escaque.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import escaque.cli.Run;
import escaque.importer.Changes;
import escaque.importer.KillTest;
import escaque.query.SqlTest;
import escaque.testing.TestFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** The thin jar on a standalone master and two workers, against a run in this process. */
@Tag("slow")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterIT {
  private static final String PAGE = "cluster.md";
  private static final String ALL_ROWS = "SELECT * FROM games ORDER BY source_id, game";

  private static final String CHANGES_ON_S3 =
      """
      exec java @"$RELEASE/lib/common.options" @"$RELEASE/lib/spark.options" -XX:TieredStopAtLevel=1 \
        -Djava.io.tmpdir=. -cp "escaque-spark.jar:$TESTS:$SPARK_HOME/jars/*:$S3A_JARS/*" \
        -Dspark.hadoop.fs.file.impl=org.apache.hadoop.fs.LocalFileSystem \
        -Dspark.hadoop.fs.s3a.aws.credentials.provider=org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider \
        -Dspark.hadoop.fs.s3a.endpoint.region=us-east-1 -Dspark.hadoop.fs.s3a.endpoint="$S3_ENDPOINT" \
        -Dspark.hadoop.fs.s3a.path.style.access=true escaque.importer.Changes . s3a://chess/db \
      """;

  /** Enough text for several splits. */
  private static final int ROUNDS = 7_000;

  @TempDir static Path scratch;
  private static Shell shell;
  private static Shell.Job cluster;
  private static Path games;
  private static Path local;

  @BeforeAll
  static void startCluster() throws Exception {
    shell = SparkHome.shell(scratch);
    cluster = shell.start(Recipes.first(PAGE, "A cluster on one machine", "sh"));
    String text = Files.readString(SqlTest.GAMES);
    games =
        Files.writeString(
            file("games.pgn"),
            IntStream.range(0, ROUNDS)
                .mapToObj(round -> text.replace("[Round \"1\"]", "[Round \"" + round + "\"]"))
                .collect(Collectors.joining("\n")));
    local = file("local");
    here("import", games, "--db", local);
    cluster.await("the cluster", () -> cluster.out().endsWith("\n"));
    shell.set("MASTER", cluster.out().strip());
  }

  @AfterAll
  static void stopCluster() {
    if (cluster != null) {
      cluster.close();
    }
  }

  @Test
  @Order(1)
  void everyJobGivesWhatItGivesLocally() throws Exception {
    assertThat(shell.output(Recipes.first(PAGE, "Submitting", "sh")))
        .endsWith(here("sql", "--db", local, "SELECT count(*) FROM moves", "--format=csv"));
    assertSameRows(rows(file("chess")));
    here("report", "--db", file("chess"), "--out", file("local-report"));
    assertThat(file("report/report.json")).hasSameBinaryContentAs(file("local-report/report.json"));
    here("export", "--db", local, "--out", file("local.pgn"));
    assertThat(file("all.pgn")).isNotEmptyFile().hasSameBinaryContentAs(file("local.pgn"));
  }

  @Test
  @Order(2)
  void anEngineAndTheSolverGiveWhatTheyGiveLocally() throws Exception {
    shell.assumeHas("stockfish");
    Path classics = Files.copy(TestFiles.project("data/classics.pgn"), file("classics.pgn"));
    String submit = "spark-submit --master $MASTER escaque-spark.jar ";
    shell.output(submit + "annotate classics.pgn --nodes 200 --out annotated.pgn");
    here("annotate", classics, "--nodes=200", "--out", file("local-annotated.pgn"));
    assertThat(file("annotated.pgn"))
        .hasSameBinaryContentAs(file("local-annotated.pgn"))
        .content()
        .contains("[%eval ");
    shell.output(submit + "puzzles classics.pgn --out puzzles");
    here("puzzles", classics, "--out", file("local-puzzles"));
    assertThat(file("puzzles/puzzles.pgn"))
        .isNotEmptyFile()
        .hasSameBinaryContentAs(file("local-puzzles/puzzles.pgn"));
  }

  @Test
  @Order(2)
  void inputsAndDatabaseCanBeOnS3AndAGrownFileReplacesItself() throws Exception {
    assumeTrue(System.getenv("S3A_JARS") != null, "needs S3A_JARS");
    shell.assumeHas("weed");
    List<String> recipe = Recipes.all(PAGE, "S3", "sh");
    String text = Files.readString(games);
    String start = text.substring(0, text.indexOf("[Event", 100_000));
    try (S3Server s3 = new S3Server(shell)) {
      s3.put(Files.writeString(file("start.pgn"), start), "chess/games.pgn");
      shell.output(recipe.get(0) + recipe.get(1).lines().findFirst().orElseThrow());
      s3.put(games, "chess/games.pgn");
      assertSameRows(shell.output(recipe.get(0) + recipe.get(1)));
    }
  }

  @Test
  @Order(2)
  void killsOnS3LoseAndDoubleNothing() throws Exception {
    assumeTrue(System.getenv("S3A_JARS") != null, "needs S3A_JARS");
    Shell own = SparkHome.shell(scratch.resolve("kills"));
    own.assumeHas("weed");
    own.set("TESTS", location(Changes.class) + ":" + location(Assertions.class));
    try (S3Server s3 = new S3Server(own)) {
      s3.put(SqlTest.GAMES, "chess/games.pgn");
      KillTest.killRepeatedly(
          Changes.STEPS_IN_ROUND, step -> own.startWithPipe(CHANGES_ON_S3 + step));
    }
  }

  private static String location(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation().getPath();
  }

  @Test
  @Order(3)
  void aWorkerKilledMidwayLosesAndDoublesNothing() throws Exception {
    try (Shell.Job job =
        shell.start("spark-submit --master $MASTER escaque-spark.jar import games.pgn --db hit")) {
      job.await("a part", () -> hasPart(file("hit/escaque.staging")));
      ProcessHandle worker = daemon(isBusy("worker-1") ? "worker-1" : "worker-2");
      List<ProcessHandle> executors = worker.descendants().toList();
      worker.destroyForcibly();
      executors.forEach(ProcessHandle::destroyForcibly);
      Run run = job.finish();
      assertThat(run.status()).as(run.err()).isZero();
      assertThat(run.err()).as("a second attempt").containsPattern("Finished task \\d+\\.1 ");
    }
    assertSameRows(rows(file("hit")));
  }

  @Test
  @Order(4)
  void stoppingTheScriptStopsItsDaemons() throws Exception {
    List<ProcessHandle> processes = cluster.process().descendants().toList();
    daemon("master").parent().orElseThrow().destroy();
    assertThat(cluster.finish().status()).isZero();
    // A child that a daemon never reaped counts as alive until the system has done so.
    assertThat(processes)
        .isNotEmpty()
        .allSatisfy(process -> assertThat(process.onExit()).succeedsWithin(Duration.ofSeconds(30)));
  }

  /** Whether the newest executor of a worker is in the middle of a task. */
  private static boolean isBusy(String worker) throws Exception {
    String log = "cat $(ls -d trial/" + worker + "/app-* | tail -n 1)/*/stderr";
    String text = shell.output(log);
    return text.lastIndexOf("Running task") > text.lastIndexOf("Finished task");
  }

  private static ProcessHandle daemon(String name) throws IOException {
    long pid = Long.parseLong(Files.readString(file("trial/" + name + ".pid")).strip());
    return ProcessHandle.of(pid).orElseThrow();
  }

  private static boolean hasPart(Path staging) {
    File[] changes = Objects.requireNonNullElse(staging.toFile().listFiles(), new File[0]);
    return Stream.of(changes)
        .map(change -> new File(change, "scratch").list())
        .anyMatch(parts -> parts != null && parts.length > 0);
  }

  /** A source's name is the path as it was typed, and its id counts imports. */
  private static void assertSameRows(String rows) {
    String source = "(?m)^\\{\"source\":\"[^\"]*\",\"source_id\":\\d+,";
    List<String> found = rows.replaceAll(source, "").lines().toList();
    List<String> expected = rows(local).replaceAll(source, "").lines().toList();
    assertThat(found.size()).isEqualTo(expected.size()).isEqualTo(6 * ROUNDS);
    for (int index = 0; index < expected.size(); index++) {
      assertThat(found.get(index)).isEqualTo(expected.get(index));
    }
  }

  private static String rows(Path db) {
    return here("sql", "--db", db, ALL_ROWS, "--format=jsonl");
  }

  private static String here(Object... arguments) {
    Run run = Run.escaque(arguments);
    assertThat(run.status()).as(run.err()).isZero();
    return run.out();
  }

  private static Path file(String name) {
    return shell.folder().resolve(name);
  }
}
