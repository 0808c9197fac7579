package escaque.importer;

import static escaque.cli.Run.escaque;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import escaque.cli.Run;
import escaque.spark.Engine;
import escaque.store.Duck;
import escaque.store.table.DatabaseWriter;
import escaque.text.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FailureTest {
  @TempDir Path folder;

  @Test
  void aDiskThatFillsAtAnyPointLeavesWholeFilesAndARerunDoesTheRest() throws IOException {
    Engine.context().hadoopConfiguration().set("fs.failing.impl", FailingDisk.class.getName());
    Path db = folder.resolve("db");
    String uri = "failing://" + db;
    ImportSizes volumeEach = new ImportSizes(2000, 30_000, 1);
    NumberedGames.importWith(volumeEach, uri, NumberedGames.write(folder, "a.pgn", "A", 10));
    Path grown = NumberedGames.write(folder, "a.pgn", "A", 30);
    Path other = NumberedGames.write(folder, "b.pgn", "B", 60);

    Set<List<String>> seen = new HashSet<>();
    Throwable failure;
    long room = 0;
    try {
      do {
        FailingDisk.ROOM.set(room += 15_000);
        failure = catchThrowable(() -> NumberedGames.importWith(volumeEach, uri, grown, other));
        if (failure != null) {
          assertThat(failure)
              .isInstanceOf(UserError.class)
              .hasMessage("cannot write the database " + uri + ": no space left on device");
        }
        seen.add(Duck.counts(db));
      } while (failure != null);
    } finally {
      FailingDisk.ROOM.set(Long.MAX_VALUE);
    }
    assertThat(seen)
        .contains(List.of("a.pgn|10"), List.of("a.pgn|30", "b.pgn|60"))
        .isSubsetOf(List.of("a.pgn|10"), List.of("a.pgn|30"), List.of("a.pgn|30", "b.pgn|60"));
    assertThat(db.resolve("escaque.staging")).doesNotExist();
  }

  @Test
  void aSecondWriterIsRefusedAndChangesNothing() throws IOException {
    Path db = folder.resolve("db");
    Path games = NumberedGames.write(folder, "a.pgn", "A", 2);
    try (DatabaseWriter first = DatabaseWriter.open(db.toString())) {
      Path part =
          Files.createFile(
              db.resolve("escaque.staging").resolve(first.begin().staging().id()).resolve("part"));
      Run second = escaque("import", games, "--db", db);
      assertThat(second.status()).isEqualTo(2);
      assertThat(second.err()).contains("another command is changing " + db).hasLineCount(1);
      assertThat(part).exists();
    }
    assertThat(escaque("import", games, "--db", db).status()).isZero();
  }
}
