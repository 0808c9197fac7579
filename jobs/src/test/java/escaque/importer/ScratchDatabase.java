package escaque.importer;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty folder, and the name of a database that is not yet in it. */
public abstract class ScratchDatabase {
  @TempDir protected Path folder;
  protected Path db;

  @BeforeEach
  protected void nameTheDatabase() {
    db = folder.resolve("db");
  }
}
