package escaque.report.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import escaque.console.OutputFile;
import escaque.console.OutputGuard;
import escaque.text.Phrase;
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
 * The folder of a report or a worksheet. A manifest there lists the checksum and name of each file
 * written, and only a file that still matches its line is ever replaced or removed.
 */
public final class OutputFolder {
  public static final String PAGE = "index.html";

  /**
   * What a folder holds. Each kind has its own manifest, so that none replaces another.
   *
   * @param noun what messages call it
   * @param files those that it always has
   */
  public record Kind(String command, Phrase noun, List<String> files) {
    private String manifest() {
      return ".escaque-" + command;
    }

    private String heading() {
      return "# Files written by escaque " + command;
    }
  }

  private final Path folder;
  private final Kind kind;

  private OutputFolder(Path folder, Kind kind) {
    this.folder = folder;
    this.kind = kind;
  }

  /** Refuses a folder that cannot take the files, so that no work is wasted on it. */
  public static OutputFolder at(String path, Kind kind, List<String> inputs) throws IOException {
    if (path.contains("://") || OutputFile.isStandardOutput(path)) {
      throw new UserError(
          Phrase.of(
              "--out takes a folder on this machine, not {0}",
              "--out necesita una carpeta de este equipo, no {0}", path));
    }
    Path folder = Path.of(path);
    Phrase refusal =
        Phrase.of(
            "cannot write the {0} in {1}: ",
            "no se puede escribir {0} en {1}: ", kind.noun(), folder);
    Path nearest = folder.toAbsolutePath();
    while (!Files.exists(nearest, NOFOLLOW_LINKS) && nearest.getParent() != null) {
      nearest = nearest.getParent();
    }
    if (!Files.isDirectory(nearest)) {
      throw new UserError(
          Phrase.of("{0}{1} is not a folder", "{0}{1} no es una carpeta", refusal, nearest));
    }
    OutputGuard.requireOutsideDatabases(folder);
    if (!Files.isWritable(nearest)) {
      throw new UserError(Phrase.of("{0}permission denied", "{0}permiso denegado", refusal));
    }
    OutputFolder output = new OutputFolder(folder, kind);
    Set<String> earlier = output.manifest();
    output.requireFree(kind.files(), earlier);
    for (String input : inputs) {
      Path file = Path.of(input);
      if (Files.isRegularFile(file)
          && isListed(file, earlier)
          && OutputGuard.isSame(file, folder.resolve(file.getFileName()))) {
        throw new UserError(
            Phrase.of(
                "{0}it would replace {1}, which is an input",
                "{0}sustituiría a {1}, que es un archivo de entrada", refusal, input));
      }
    }
    return output;
  }

  public Path page() {
    return folder.resolve(PAGE);
  }

  /** Writes these files and removes what is left of an earlier run. */
  public void write(Map<String, String> files) throws IOException {
    Set<String> earlier = manifest();
    requireFree(files.keySet(), earlier);
    Files.createDirectories(folder);
    Set<String> current = new TreeSet<>();
    files.forEach((name, text) -> current.add(entry(DigestUtils.sha256Hex(text), name)));
    // Both runs' files are listed meanwhile, so that a killed run leaves no unlisted file.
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
    Path file = folder.resolve(kind.manifest());
    if (!Files.exists(file, NOFOLLOW_LINKS)) {
      return Set.of();
    }
    List<String> lines =
        Files.isRegularFile(file, NOFOLLOW_LINKS)
            ? Files.readAllLines(file, ISO_8859_1)
            : List.of();
    if (lines.indexOf(kind.heading()) != 0) {
      throw inTheWay(file);
    }
    return new TreeSet<>(lines.subList(1, lines.size()));
  }

  private void writeManifest(Collection<String> entries) throws IOException {
    replace(kind.manifest(), kind.heading() + '\n' + String.join("\n", entries) + '\n');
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

  private UserError inTheWay(Path file) {
    return new UserError(
        Phrase.of(
            "{0} was not written by a {1}, or has been changed since; move it, or choose another"
                + " folder with --out",
            "{0} no lo escribió esta orden, o se ha modificado después; muévalo, o elija otra"
                + " carpeta con --out",
            file,
            kind.noun()));
  }
}
