package escaque.store;

import static escaque.cli.Run.escaque;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.schema.Column;
import escaque.store.table.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rows hand their buffers on when they close, and must never share them. */
class RowsTest {
  @TempDir Path folder;

  @Test
  void rowsThatAreOpenTogetherKeepTheirOwnPagesEvenAfterADoubleClose() throws IOException {
    Slice one = slice("one", "1. e4 e5 2. Nf3 *");
    Slice other = slice("other", "1. d4 *");
    Rows earlier = one.open();
    earlier.close();
    earlier.close();
    try (Rows first = one.open();
        Rows second = other.open()) {
      assertThat(first.next() && second.next()).isTrue();
      assertThat(first.values(Column.MOVES).isNull()).isFalse();
      assertThat(second.values(Column.MOVES).text()).isEqualTo("d4");
      assertThat(first.values(Column.MOVES).text()).isEqualTo("e4 e5 Nf3");
    }
  }

  private Slice slice(String name, String pgn) throws IOException {
    Path db = folder.resolve(name);
    escaque("import", Files.writeString(folder.resolve(name + ".pgn"), pgn), "--db", db);
    return Database.open(db.toString()).slices().get(0);
  }
}
