package escaque.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import escaque.cli.Run;
import escaque.pgn.score.Limits;
import escaque.testing.TestFiles;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The release's launcher, linked onto the PATH from a folder with spaces. */
class LauncherIT {
  private static final String LOG_CLASSES = "JAVA_OPTS=-Xlog:class+load ";
  private static final String FROM_ARCHIVE = " source: shared objects file";

  @TempDir Path scratch;
  private Shell shell;

  @BeforeEach
  void install() throws Exception {
    shell = Release.shell(scratch);
    Files.copy(TestFiles.conformanceCase("clean.pgn"), shell.folder().resolve("clean.pgn"));
  }

  @Test
  void theManualsInstallationGivesTheVersionOfTheBuild() throws Exception {
    Files.createSymbolicLink(
        shell.folder().resolve(Release.ARCHIVE.getFileName()), Release.ARCHIVE);
    assertThat(shell.output(Recipes.first("install.md", "From the release archive", "sh")))
        .isEqualTo("escaque " + Release.VERSION + '\n');
    assertThat(Release.home().resolve("CHANGELOG.md")).content().contains("## " + Release.VERSION);
    assertThat(Release.home().resolve("LICENSE")).content().contains("Apache License");
  }

  @Test
  void everyLibraryOfOurOwnIsCredited() throws Exception {
    String credits = Files.readString(Release.home().resolve("THIRD-PARTY.md"));
    for (String jar : Files.readString(Release.home().resolve("lib/own.classpath")).split(":", 0)) {
      assertThat(credits).contains('`' + jar.replaceAll("^\\./|-\\d.*", "") + '`');
    }
  }

  @Test
  void theMainJobRunsFromAnyFolderAndLeavesOnlyItsReport() throws Exception {
    Run run = shell.run("ESCAQUE_CACHE=off escaque report \"$RELEASE/data/classics.pgn\"");
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out() + run.err()).doesNotContain("WARN", "INFO", "SLF4J");
    assertThat(shell.output("ls -A").lines()).containsOnly("clean.pgn", "report");
    assertThat(shell.folder().resolve("report/index.html")).isNotEmptyFile();
  }

  @Test
  void everyCommandRunsFromTheArchive() throws Exception {
    shell.assumeHas("stockfish");
    String commands =
        """
        export ESCAQUE_CACHE=off
        escaque check clean.pgn --clean checked.pgn
        escaque import "$RELEASE/data" --db chess
        escaque report --db chess
        escaque export --db chess --standard --out all.pgn
        escaque sql --db chess "SELECT count(*) FROM moves" --out count.csv
        escaque puzzles --db chess --out puzzles
        escaque annotate clean.pgn --nodes 100 --out annotated.pgn
        for action in list players duplicates verify upgrade; do escaque db $action --db chess; done
        escaque db remove --db chess "$RELEASE/data/damaged.pgn"
        """;
    shell.output(commands);
    assertThat(shell.output("find . -type f -size +0"))
        .contains("checked.pgn", "report/index.html", "all.pgn", "count.csv", "puzzles.pgn");
    assertThat(shell.folder().resolve("annotated.pgn")).content().contains("[%eval ");
    assertThat(shell.output("ESCAQUE_CACHE=off escaque db list --db chess"))
        .contains("classics.pgn")
        .doesNotContain("damaged.pgn");
  }

  @Test
  void completionOffersCommandsAndOptions() throws Exception {
    String tab =
        """
        tab() {
          COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*"
          _complete_escaque; echo "${COMPREPLY[*]}"
        }
        set +e; tab escaque ch; tab escaque import --ope
        """;
    assertThat(shell.output(Recipes.first("install.md", "Shell completion", "sh") + tab))
        .isEqualTo("check\n--opening --openings\n");
  }

  @Test
  void checkReadsParquetWithItsShortClassPath() throws Exception {
    for (String codec : List.of("snappy", "zstd", "gzip", "lz4")) {
      try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
          Statement statement = duck.createStatement()) {
        statement.execute(
            "COPY (SELECT '1. e4 *' AS movetext) TO '%s/%s.parquet' (COMPRESSION %2$s)"
                .formatted(shell.folder(), codec));
      }
    }
    Run run = shell.run("escaque check *.parquet");
    assertThat(run.out()).contains("4 games: 4 valid");
    assertThat(run.err()).isEmpty();
  }

  @Test
  void checkReadsEveryPackingWithItsShortClassPath() throws Exception {
    Path clean = shell.folder().resolve("clean.pgn");
    Path packed = Files.createDirectory(shell.folder().resolve("packed"));
    for (String codec : List.of("gz", "bzip2", "xz", "zstd")) {
      try (OutputStream out =
          new CompressorStreamFactory()
              .createCompressorOutputStream(
                  codec, Files.newOutputStream(packed.resolve(codec + ".pgn")))) {
        Files.copy(clean, out);
      }
    }
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(packed.resolve("games.zip"))) {
      zip.putArchiveEntry(new ZipArchiveEntry("clean.pgn"));
      Files.copy(clean, zip);
      zip.closeArchiveEntry();
    }
    String check = "ESCAQUE_CACHE=off escaque check --format jsonl --all ";
    assertThat(shell.output(check + "packed"))
        .hasLineCount(5 * (int) shell.output(check + "clean.pgn").lines().count());
  }

  @Test
  void checkHasRoomForTheLargestGameOnEachCore() throws Exception {
    String lines = "(d4 d5 c4) ".repeat(Limits.TOKENS / 5 - 1);
    String comment = "word ".repeat((Limits.BYTES - lines.length()) / 5 - 20);
    String game = "[Event \"Big\"]\n\n1. e4 " + lines + '{' + comment + "} *\n\n";
    Files.writeString(shell.folder().resolve("big.pgn"), game.repeat(4));
    assertThat(shell.output("ESCAQUE_CACHE=off escaque check big.pgn --format jsonl --all").lines())
        .hasSize(4)
        .allMatch(line -> line.contains("\"status\":\"valid\""));
  }

  @Test
  void accentsSurviveAnAsciiOrMissingLocale() throws Exception {
    for (String locale : List.of("C", "xx_XX.UTF-8")) {
      shell.set("ESCAQUE_CACHE", "off").set("LC_ALL", locale);
      String script =
          "cp clean.pgn 'Peña *.pgn'; escaque check 'Peña *.pgn' --format jsonl --all; rm Pe*";
      assertThat(shell.output(script)).contains("\"file\":\"Peña *.pgn\"");
    }
  }

  @Test
  void javaOptionsOverrideTheHeapAndTheCollector() throws Exception {
    shell.set("JAVA_OPTS", "-Xmx300m -XX:+UseG1GC -XX:+PrintCommandLineFlags");
    assertThat(shell.output("escaque --version"))
        .contains("-XX:MaxHeapSize=" + (300 << 20), "+UseG1GC");
  }

  @Test
  void onlyASmallJobGoesWithoutTheOptimizingCompiler() throws Exception {
    shell.set("ESCAQUE_CACHE", "off").set("JAVA_OPTS", "-XX:+PrintCommandLineFlags");
    Files.write(shell.folder().resolve("large.pgn"), new byte[90_000_000]);
    assertThat(shell.output("escaque import clean.pgn --help")).contains("TieredStopAtLevel=1");
    assertThat(shell.output("escaque import large.pgn --help")).doesNotContain("TieredStopAtLevel");
  }

  @Test
  void aMissingJavaGetsOneSentence() throws Exception {
    Run run = shell.run("JAVA_HOME=/nowhere escaque --version");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).startsWith("escaque: cannot find Java").hasLineCount(1);
  }

  @Test
  void firstUsesAtOnceMakeOneArchiveAndAllGiveTheSameOutput() throws Exception {
    moveToPlainFolder();
    shell.output(
        "for n in 1 2 3; do escaque check clean.pgn --all --format jsonl >$n & done; wait");
    assertThat(shell.output("cat 1 2 3"))
        .isEqualTo(shell.output("escaque check clean.pgn --all --format jsonl").repeat(3));
    assertThat(shell.output("ls \"$RELEASE/cache\"")).matches("check-\\d+-\\d+\\.jsa\n");
    assertThat(shell.output(LOG_CLASSES + "escaque check clean.pgn"))
        .contains("escaque.pgn.GameReader" + FROM_ARCHIVE)
        .doesNotContain("org.apache.spark");
  }

  @Test
  void anInstallThatCannotBeWrittenKeepsItsArchiveInTheUsersCache() throws Exception {
    moveToPlainFolder();
    // Permissions would not stop root; a file in the folder's place stops anyone.
    shell.output("touch \"$RELEASE/cache\"");
    assertThat(shell.output("HOME=/dev/null " + LOG_CLASSES + "escaque check clean.pgn"))
        .contains("escaque.pgn.GameReader source: file:", "java.lang.Object" + FROM_ARCHIVE);
    assertThat(shell.output(LOG_CLASSES + "escaque check clean.pgn"))
        .contains("escaque.pgn.GameReader" + FROM_ARCHIVE);
    assertThat(shell.output("ls ~/.cache/escaque")).matches("check-\\d+-\\d+\\.jsa\n");
  }

  @Test
  @Tag("slow")
  void everyInstalledJavaStartsSparkFromAnArchiveWithNoWarning() throws Exception {
    moveToPlainFolder();
    shell.assumeHas("zstd");
    for (Path java : assertThat(installedJavas()).isNotEmpty().actual()) {
      shell.set("JAVA_HOME", java);
      Run first = shell.run("zstd -qf clean.pgn; escaque check *.zst; escaque report *.zst");
      assertThat(first.status()).as(first.err()).isZero();
      assertThat(first.out() + first.err()).doesNotContainIgnoringCase("warning");
      assertThat(shell.output(LOG_CLASSES + "escaque report clean.pgn --master local"))
          .contains(
              "org.apache.spark.SparkContext" + FROM_ARCHIVE,
              "org.apache.spark.rdd.ShuffledRDD" + FROM_ARCHIVE);
    }
  }

  @Test
  @Tag("slow")
  void aCloneBuildsItselfQuietlyAndRunsTheMainJob() throws Exception {
    shell.assumeHas("git");
    assumeTrue(Files.exists(TestFiles.project(".git")), "needs a git repository");
    // Maven finds its settings and its packages in the real home folder.
    shell.set("HOME", System.getenv("HOME")).set("ESCAQUE_CACHE", "off");
    shell.set("ORIGIN", TestFiles.project("").toUri()).output("git clone -q $ORIGIN 'a clone'");
    Run run = shell.run("cd 'a clone'\n" + Recipes.first("install.md", "From a clone", "sh"));
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out() + run.err()).doesNotContain("INFO", "WARN");
    assertThat(shell.folder().resolve("a clone/report/index.html")).isNotEmptyFile();
    assertThat(shell.output("ln -s 'a clone/escaque' link; ./link --version"))
        .contains(Release.VERSION);
  }

  /** Java 17 archives no class from a jar whose path has a space. */
  private void moveToPlainFolder() throws Exception {
    Path plain = scratch.resolve("plain");
    shell.set("PLAIN", plain).output("cp -R \"$RELEASE\" \"$PLAIN\"");
    shell.set("RELEASE", plain).onPath(plain.resolve("bin"));
  }

  /** This JVM and those beside it that are new enough. */
  private List<Path> installedJavas() throws Exception {
    String newEnough = "grep -lE '^JAVA_VERSION=\"(1[7-9]|[2-9][0-9])' \"$JVMS\"/*/release";
    shell.set("JVMS", Path.of(System.getProperty("java.home")).getParent());
    return shell
        .output(newEnough)
        .lines()
        .map(release -> Path.of(release).getParent())
        .filter(home -> !Files.isSymbolicLink(home))
        .toList();
  }
}
