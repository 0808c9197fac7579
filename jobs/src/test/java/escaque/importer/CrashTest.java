package escaque.importer;

import static escaque.cli.Run.escaque;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import escaque.spark.Engine;
import escaque.store.Duck;
import escaque.store.fs.Folder;
import escaque.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.assertj.core.api.ThrowableAssert;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stops each kind of change at every point at which it renames or deletes a file. */
class CrashTest extends ScratchDatabase {
  private String uri;

  @BeforeEach
  void useTheFailingDisk() {
    Engine.context().hadoopConfiguration().set("fs.failing.impl", FailingDisk.class.getName());
    uri = "failing://" + db;
  }

  @AfterEach
  void mendTheDisk() {
    FailingDisk.STEPS.set(Long.MAX_VALUE);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({"import, 4", "replace, 5", "remove, 6", "upgrade, 7"})
  void escaqueSeesOneStateAndOthersSeeNoGameTwice(String what, int step) throws IOException {
    Changes local = new Changes(folder, db.toString());
    for (int earlier = 0; earlier < step; earlier++) {
      local.run(earlier);
    }
    Path before = Files.move(db, folder.resolve("before"));
    int crashes = 0;
    for (; crashesAfter(crashes, before, () -> new Changes(folder, uri).run(step)); crashes++) {
      local.assertBeforeOrAfter(step);
      assertOthersSeeWholeSources(step);
      local.run(step);
      local.assertAfter(step);
    }
    assertThat(crashes).isGreaterThan(8);
  }

  @Test
  void anUpgradeFromFormatOneLosesNothing() throws IOException {
    Path before = TestFiles.project("jobs/src/test/resources/format-1/archive/db");
    PathUtils.copyDirectory(before, db);
    String expected = escaque("export", "--db", db, "--include-bad").out();
    int crashes = 0;
    for (;
        crashesAfter(
            crashes,
            before,
            () -> assertThat(escaque("db", "upgrade", "--db", uri).status()).isZero());
        crashes++) {
      assertThat(escaque("export", "--db", db, "--include-bad").out()).isEqualTo(expected);
      assertThat(Duck.query(db, "SELECT count(*) FROM games")).containsExactly("24");
    }
    assertThat(crashes).isGreaterThan(8);
  }

  private boolean crashesAfter(int steps, Path before, ThrowableAssert.ThrowingCallable change)
      throws IOException {
    FileUtils.deleteDirectory(db.toFile());
    PathUtils.copyDirectory(before, db);
    FailingDisk.STEPS.set(steps);
    boolean hasFailed = catchThrowable(change) != null;
    assertThat(hasFailed).as("only the crash fails it").isEqualTo(FailingDisk.STEPS.get() < 0);
    mendTheDisk();
    return hasFailed;
  }

  /** While an upgrade swaps its files, there may be none. */
  private void assertOthersSeeWholeSources(int step) throws IOException {
    if (!Folder.at(db.toString()).sizes("games").isEmpty()) {
      List<String> whole = new ArrayList<>();
      List.of(Changes.expected(step), Changes.expected(step + 1))
          .forEach(state -> state.forEach((name, rows) -> whole.add(name + "|" + rows)));
      assertThat(Duck.counts(db))
          .isSubsetOf(whole)
          .map(count -> count.split("\\|", -1)[0])
          .doesNotHaveDuplicates();
    }
  }
}
