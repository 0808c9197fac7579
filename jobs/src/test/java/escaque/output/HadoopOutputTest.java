package escaque.output;

import static escaque.select.Scores.export;
import static escaque.select.Scores.imported;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import escaque.console.WorkFolder;
import escaque.importer.FailingDisk;
import escaque.spark.Engine;
import escaque.store.fs.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Outputs on a file system of Hadoop's, for which the tests' own stands. */
class HadoopOutputTest {
  private static final String SCHEME = "failing://";

  @TempDir static Path home;
  @TempDir Path folder;

  private final Path database = home.resolve("db");

  @BeforeAll
  static void importGames() throws IOException {
    imported(home, "[Event \"Liga\"]\n\n1. e4 *\n");
    Engine.context().hadoopConfiguration().set("fs.failing.impl", FailingDisk.class.getName());
  }

  @Test
  void filesAndFoldersAppearWithNothingBesideThem() throws IOException {
    Files.writeString(folder.resolve("all.pgn"), "old");
    String at = SCHEME + folder + "/";

    assertThat(
            List.of(
                export(database, "--out", at + "all.pgn"),
                export(database, "--out", at + "all.parquet"),
                export(database, "--out", at + "events", "--split-by", "event")))
        .containsOnly(new Run(0, "", "Exported 1 game.\n"));
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("all.pgn", "all.parquet", "events");
    assertThat(List.of(folder.resolve("all.pgn"), folder.resolve("events/Liga.pgn")))
        .allSatisfy(file -> assertThat(file).hasContent(export(database).out()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"/games/new.pgn", "/escaque.json", "/x/../games/a.parquet", "/parts/"})
  void aDatabaseIsGuardedThereToo(String name) {
    assertThat(export(database, "--out", SCHEME + database + name).err())
        .contains("it is inside the database");
  }

  /** It waits for as long as a live run may take to renew its lease. */
  @Test
  @Tag("slow")
  void whatADeadRunLeftIsClearedAndALiveOnesIsNot() throws IOException {
    Path lease = Files.createDirectories(folder.resolve(WorkFolder.newName() + '/' + Folder.LEASE));
    Files.createFile(lease.resolve("dead-7"));

    try (Staging live = Staging.forFile(SCHEME + folder + "/live.pgn")) {
      assertThat(lease.getParent()).doesNotExist();
      assertThat(export(database, "--out", SCHEME + folder + "/next.pgn").status()).isZero();
      assertThat(live.files().folder().list("")).isNotEmpty();
    }
    assertThat(folder.toFile().list()).containsExactly("next.pgn");
  }
}
