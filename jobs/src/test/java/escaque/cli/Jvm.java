package escaque.cli;

import escaque.testing.TestFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A process of its own on the tests' class path, with its errors joined to its output. */
public final class Jvm {
  private Jvm() {}

  public static ProcessBuilder of(String option, Class<?> main, Object... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + TestFiles.project("jobs/src/main/launcher/common.options"),
                "@" + TestFiles.project("jobs/src/main/launcher/spark.options"),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                option,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
    return new ProcessBuilder(command).redirectErrorStream(true);
  }
}
