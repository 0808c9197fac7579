package escaque.release;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import escaque.query.SqlTest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The thin jar in Spark's own tools, by the recipes of the manual. */
class EcosystemIT {
  @TempDir Path scratch;

  @Test
  void theThinJarHoldsNothingThatSparkShips() throws Exception {
    try (JarFile jar = new JarFile(Release.home().resolve("escaque-spark.jar").toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
          .contains("escaque/rules/Position.class", "escaque/source/pgn/PgnSource.class")
          .allMatch(
              name ->
                  name.matches(
                      "(escaque|picocli|me/tongfei|com/samskivert|org/apache/tika|org/apache/commons/csv|de/siegmar|org/dhatim|com/fasterxml/aalto|org/codehaus/stax2)/.*"));
    }
  }

  @Test
  @Tag("slow")
  void pySparkReadsPgnAndTheDatabase() throws Exception {
    Shell shell = shellWithGames();
    Run.escaque("import", SqlTest.GAMES, "--db", shell.folder().resolve("chess"));
    Files.writeString(
        shell.folder().resolve("recipe.py"), Recipes.first("sql.md", "PySpark", "python"));
    assertThat(shell.output("\"$PYSPARK_PYTHON\" recipe.py"))
        .isEqualTo("illegal 1\nvalid 5\nen passant 1\n");
  }

  @Test
  @Tag("slow")
  void sparkSqlReadsPgn() throws Exception {
    String mate = "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4";
    assertThat(shellWithGames().output(Recipes.first("sql.md", "Spark SQL", "sh")))
        .isEqualTo(("Muñoz, Ana\t" + mate + '\n').repeat(2));
  }

  private Shell shellWithGames() throws Exception {
    Shell shell = SparkHome.shell(scratch);
    Files.copy(SqlTest.GAMES, shell.folder().resolve("games.pgn"));
    return shell;
  }
}
