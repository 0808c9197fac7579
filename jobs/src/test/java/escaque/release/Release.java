package escaque.release;

import escaque.testing.TestFiles;
import java.nio.file.Files;
import java.nio.file.Path;

/** The archive that the build has made, unpacked once for all tests into a folder with spaces. */
final class Release {
  static final String VERSION = System.getProperty("escaque.version");
  static final Path ARCHIVE = TestFiles.project("jobs/target/escaque-" + VERSION + ".tar.gz");

  private static Path home;

  private Release() {}

  static synchronized Path home() throws Exception {
    if (home == null) {
      Shell shell = new Shell(TestFiles.project("jobs/target/unpacked"));
      shell.set("ARCHIVE", ARCHIVE).output("rm -rf 'my programs'; mkdir 'my programs'");
      shell.output("tar -xzf \"$ARCHIVE\" -C 'my programs'");
      home = shell.folder().resolve("my programs/escaque-" + VERSION);
    }
    return home;
  }

  /** A shell with the release linked onto its PATH, and no archives yet. */
  static Shell shell(Path scratch) throws Exception {
    Path bin = Files.createDirectories(scratch.resolve("bin"));
    link(bin, "escaque");
    link(bin, "escaque-cluster");
    Shell shell = new Shell(scratch).onPath(bin);
    shell.set("RELEASE", home()).output("rm -rf \"$RELEASE/cache\"");
    return shell;
  }

  private static void link(Path bin, String program) throws Exception {
    Files.createSymbolicLink(bin.resolve(program), home().resolve("bin").resolve(program));
  }
}
