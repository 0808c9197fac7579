package escaque.store.table;

import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.File;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

/** Finds the sources that a user means. */
public final class SourceNames {
  private final Database database;
  private final Map<String, List<Source>> byId;
  private final Map<String, List<Source>> byPath;
  private final Map<String, List<Source>> byFileName;

  private SourceNames(Database database) {
    this.database = database;
    List<Source> sources = database.sources();
    byId = sources.stream().collect(Collectors.groupingBy(source -> String.valueOf(source.id())));
    byPath = sources.stream().collect(Collectors.groupingBy(source -> absolute(source.name())));
    byFileName = sources.stream().collect(Collectors.groupingBy(source -> fileName(source.name())));
  }

  /**
   * Takes ids, names, other paths to the files of those names, or the last parts of names. A name
   * means every version and every filtered import of its file.
   *
   * @throws UserError unless each fits exactly one file
   */
  public static List<Source> find(Database database, List<String> wanted) {
    SourceNames names = new SourceNames(database);
    return wanted.stream().flatMap(name -> names.find(name).stream()).distinct().toList();
  }

  /** The same for any two paths to one file. */
  public static String absolute(String path) {
    String absolute = FilenameUtils.normalize(new File(path).getAbsolutePath());
    return absolute == null ? path : absolute;
  }

  private List<Source> find(String wanted) {
    List<Source> withId = byId.getOrDefault(wanted, List.of());
    List<Source> atPath = byPath.getOrDefault(absolute(wanted), List.of());
    if (!withId.isEmpty()
        && atPath.stream()
            .anyMatch(source -> source.name().equals(wanted) && !withId.contains(source))) {
      throw new UserError(
          Phrase.of(
              "{0} is one source's id and another's name; give the name of the one, or ./{0} for"
                  + " the other",
              "{0} es el id de una fuente y el nombre de otra; indique el nombre de la primera, o"
                  + " ./{0} para la segunda",
              wanted));
    }
    List<Source> found = withId.isEmpty() ? atPath : withId;
    if (found.isEmpty()) {
      found =
          byFileName.getOrDefault(fileName(wanted), List.of()).stream()
              .filter(source -> source.name().endsWith('/' + wanted))
              .toList();
    }
    if (found.isEmpty()) {
      throw new UserError(
          Phrase.of(
              "the database has no source {0}; see `escaque db list`",
              "la base de datos no tiene la fuente {0}; consulte `escaque db list`", wanted));
    } else if (!areOneFile(found)) {
      String ids =
          found.stream().map(one -> String.valueOf(one.id())).collect(Collectors.joining(", "));
      throw new UserError(
          Phrase.of(
              "several sources are called {0}; give an id: {1}",
              "varias fuentes se llaman {0}; indique un id: {1}", wanted, ids));
    }
    return found;
  }

  /**
   * Whether the sources are versions of one file: all that are not superseded have the last one's
   * path, and its text or a shorter text that it replaced.
   */
  private boolean areOneFile(List<Source> sources) {
    Source last = sources.get(sources.size() - 1);
    Set<Digest> texts = new HashSet<>(last.content().earlier());
    texts.add(last.content().whole());
    return sources.stream()
        .filter(source -> !database.superseded().containsKey(source.id()))
        .allMatch(
            source ->
                absolute(source.name()).equals(absolute(last.name()))
                    && texts.contains(source.content().whole()));
  }

  private static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
