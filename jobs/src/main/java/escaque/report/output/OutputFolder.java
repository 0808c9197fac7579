package escaque.report.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import escaque.console.OutputFile;
import escaque.console.OutputGuard;
import escaque.text.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The folder of a report. A manifest there lists the checksum and name of each file written, and
 * only a file that still matches its line is ever replaced or removed.
 */
public final class OutputFolder {
  private static final String MANIFEST = ".escaque-report";
  private static final String HEADING = "# Files written by escaque report";

  private final Path folder;

  private OutputFolder(Path folder) {
    this.folder = folder;
  }

  /** Refuses a folder that cannot take a report, so that no work is wasted on it. */
  public static OutputFolder at(String path) throws IOException {
    if (path.contains("://")) {
      throw new UserError("--out takes a folder on this machine, not " + path);
    }
    Path folder = Path.of(path);
    Path nearest = folder.toAbsolutePath();
    while (!Files.exists(nearest, NOFOLLOW_LINKS) && nearest.getParent() != null) {
      nearest = nearest.getParent();
    }
    if (!Files.isDirectory(nearest)) {
      throw new UserError(
          "cannot write the report in " + folder + ": " + nearest + " is not a folder");
    }
    OutputGuard.requireOutsideDatabases(folder);
    if (!Files.isWritable(nearest)) {
      throw new UserError("cannot write the report in " + folder + ": permission denied");
    }
    OutputFolder output = new OutputFolder(folder);
    output.requireFree(List.of(ReportFiles.PAGE, ReportFiles.JSON), output.manifest());
    return output;
  }

  public Path page() {
    return folder.resolve(ReportFiles.PAGE);
  }

  /** Writes these files and removes what is left of an earlier report. */
  public void write(Map<String, String> files) throws IOException {
    Set<String> earlier = manifest();
    requireFree(files.keySet(), earlier);
    Files.createDirectories(folder);
    Set<String> current = new TreeSet<>();
    files.forEach((name, text) -> current.add(entry(DigestUtils.sha256Hex(text), name)));
    // Both reports are listed meanwhile, so a run that is killed leaves nothing unaccounted for.
    writeManifest(Stream.concat(earlier.stream(), current.stream()).toList());
    for (Map.Entry<String, String> file : files.entrySet()) {
      replace(file.getKey(), file.getValue());
    }
    try (Stream<Path> present = Files.list(folder)) {
      for (Path file : present.toList()) {
        if (!files.containsKey(file.getFileName().toString()) && isListed(file, earlier)) {
          Files.delete(file);
        }
      }
    }
    writeManifest(current);
  }

  private void requireFree(Collection<String> names, Set<String> manifest) throws IOException {
    for (String name : names) {
      Path file = folder.resolve(name);
      if (Files.exists(file, NOFOLLOW_LINKS) && !isListed(file, manifest)) {
        throw inTheWay(file);
      }
    }
  }

  private static boolean isListed(Path file, Set<String> manifest) throws IOException {
    String name = file.getFileName().toString();
    if (!Files.isRegularFile(file, NOFOLLOW_LINKS)
        || manifest.stream().noneMatch(line -> line.endsWith(entry("", name)))) {
      return false;
    }
    try (InputStream bytes = Files.newInputStream(file)) {
      return manifest.contains(entry(DigestUtils.sha256Hex(bytes), name));
    }
  }

  private Set<String> manifest() throws IOException {
    Path file = folder.resolve(MANIFEST);
    if (!Files.exists(file, NOFOLLOW_LINKS)) {
      return Set.of();
    }
    List<String> lines =
        Files.isRegularFile(file, NOFOLLOW_LINKS)
            ? Files.readAllLines(file, ISO_8859_1)
            : List.of();
    if (lines.indexOf(HEADING) != 0) {
      throw inTheWay(file);
    }
    return new TreeSet<>(lines.subList(1, lines.size()));
  }

  private void writeManifest(Collection<String> entries) throws IOException {
    replace(MANIFEST, HEADING + '\n' + String.join("\n", entries) + '\n');
  }

  private void replace(String name, String text) throws IOException {
    try (OutputFile file = OutputFile.create(folder.resolve(name))) {
      file.stream().write(text.getBytes(UTF_8));
      file.commit();
    }
  }

  private static String entry(String checksum, String name) {
    return checksum + "  " + name;
  }

  private static UserError inTheWay(Path file) {
    return new UserError(
        file
            + " was not written by a report, or has been changed since;"
            + " move it, or choose another folder with --out");
  }
}
