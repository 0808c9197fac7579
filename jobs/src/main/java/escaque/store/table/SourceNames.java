package escaque.store.table;

import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.File;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

/** Finds the sources that a user means. */
public final class SourceNames {
  private SourceNames() {}

  /**
   * Takes ids, names, other paths to the files of those names, or the last parts of names. A name
   * means every version and every filtered import of its file.
   *
   * @throws UserError unless each fits exactly one file
   */
  public static List<Source> find(Database database, List<String> wanted) {
    return wanted.stream().flatMap(name -> find(database, name).stream()).distinct().toList();
  }

  /** The same for any two paths to one file. */
  public static String absolute(String path) {
    String absolute = FilenameUtils.normalize(new File(path).getAbsolutePath());
    return absolute == null ? path : absolute;
  }

  private static List<Source> find(Database database, String wanted) {
    List<Source> sources = database.sources();
    Predicate<Source> hasId = source -> String.valueOf(source.id()).equals(wanted);
    if (sources.stream().anyMatch(hasId)
        && sources.stream().anyMatch(hasId.negate().and(source -> source.name().equals(wanted)))) {
      throw new UserError(
          Phrase.of(
              "{0} is one source's id and another's name; give the name of the one, or ./{0} for"
                  + " the other",
              "{0} es el id de una fuente y el nombre de otra; indica el nombre de la primera, o"
                  + " ./{0} para la segunda",
              wanted));
    }
    String path = absolute(wanted);
    List<Predicate<Source>> readings =
        List.of(
            hasId,
            source -> absolute(source.name()).equals(path),
            source -> source.name().endsWith('/' + wanted));
    for (Predicate<Source> reading : readings) {
      List<Source> found = sources.stream().filter(reading).toList();
      long texts =
          found.stream()
              .filter(source -> !database.superseded().containsKey(source.id()))
              .map(source -> source.content().whole())
              .distinct()
              .count();
      if (texts > 1) {
        String ids =
            found.stream().map(one -> String.valueOf(one.id())).collect(Collectors.joining(", "));
        throw new UserError(
            Phrase.of(
                "several sources are called {0}; give an id: {1}",
                "varias fuentes se llaman {0}; indica un id: {1}", wanted, ids));
      } else if (!found.isEmpty()) {
        return found;
      }
    }
    throw new UserError(
        Phrase.of(
            "the database has no source {0}; see `escaque db list`",
            "la base de datos no tiene la fuente {0}; consulta `escaque db list`", wanted));
  }
}
