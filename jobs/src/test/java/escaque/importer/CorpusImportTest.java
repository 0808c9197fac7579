package escaque.importer;

import static escaque.cli.Run.escaque;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.store.Duck;
import escaque.store.table.Database;
import escaque.store.table.Source;
import escaque.testing.TestFiles;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class CorpusImportTest {
  @Test
  void everyFileImportsAndDuckDbReadsEveryCell(@TempDir Path db) {
    assertThat(escaque("import", TestFiles.shared("corpus"), "--db", db).status()).isZero();
    long games = Database.open(db.toString()).sources().stream().mapToLong(Source::games).sum();
    assertThat(Duck.query(db, "SELECT count(DISTINCT hash(games)) FROM games"))
        .containsExactly(String.valueOf(games));
    assertThat(
            Duck.query(
                db,
                """
                SELECT count(*), count(*) FILTER (status = 'illegal') FROM games
                WHERE source LIKE '%pgnmentor-players-%' GROUP BY source ORDER BY source
                """))
        .containsExactly("115442|0", "133496|1", "92867|1");
    assertThat(
            Duck.query(
                db,
                """
                SELECT sum(plies), count(*) FILTER (ending = 'checkmate') FROM games
                WHERE source LIKE '%pgnmentor-players-A-F%'
                """))
        .containsExactly("9776392|2707");
  }
}
