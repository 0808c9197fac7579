package escaque.output;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.console.Console;
import escaque.spark.Engine;
import escaque.store.Duck;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParquetResultTest {
  @TempDir Path folder;

  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final Console console = new Console(printed, System.err, false);

  @ParameterizedTest
  @ValueSource(strings = {"[a] b:c.parquet", "parts/"})
  void rowsKeepTheirOrderAcrossTasks(String name) throws Exception {
    assertThat(ParquetResult.write(numbers(12), folder + "/" + name, console)).isEqualTo(12);

    Path games = Files.createDirectory(folder.resolve("games"));
    Files.move(folder.resolve(name), games.resolve("result.parquet"));
    assertThat(Duck.query(folder, "SELECT id FROM games"))
        .containsExactly("0 1 2 3 4 5 6 7 8 9 10 11".split(" "));
    assertThat(folder.toFile().list()).containsExactly("games");
  }

  @Test
  void noRowsStillMakeAFileEvenOnStandardOutput() throws Exception {
    assertThat(ParquetResult.write(numbers(0), "-", console)).isZero();

    Files.write(
        Files.createDirectory(folder.resolve("games")).resolve("empty.parquet"),
        printed.toByteArray());
    assertThat(Duck.query(folder, "SELECT count(id) FROM games")).containsExactly("0");
  }

  private static Dataset<Row> numbers(int count) {
    Engine.useMaster(null);
    return Engine.session().range(0, count, 1, 4).toDF();
  }
}
