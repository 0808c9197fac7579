package escaque.store.table;

import escaque.text.UserError;
import java.io.File;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

/** Finds the one source that a user means. */
public final class SourceNames {
  private SourceNames() {}

  /**
   * Takes an id, a name, another path to the file of that name, or the last parts of a name.
   *
   * @throws UserError unless exactly one source fits
   */
  public static Source find(List<Source> sources, String wanted) {
    Predicate<Source> hasId = source -> String.valueOf(source.id()).equals(wanted);
    if (sources.stream().anyMatch(hasId)
        && sources.stream().anyMatch(hasId.negate().and(source -> source.name().equals(wanted)))) {
      throw new UserError(
          "%s is one source's id and another's name; give the name of the one, or ./%s for the other"
              .formatted(wanted, wanted));
    }
    List<Predicate<Source>> readings =
        List.of(
            hasId,
            source -> source.name().equals(wanted),
            source -> absolute(source.name()).equals(absolute(wanted)),
            source -> source.name().endsWith('/' + wanted));
    for (Predicate<Source> reading : readings) {
      List<Source> found = sources.stream().filter(reading).toList();
      if (found.size() == 1) {
        return found.get(0);
      }
      if (found.size() > 1) {
        String ids =
            found.stream().map(one -> String.valueOf(one.id())).collect(Collectors.joining(", "));
        throw new UserError("several sources are called " + wanted + "; give an id: " + ids);
      }
    }
    throw new UserError("the database has no source " + wanted + "; see `escaque db list`");
  }

  private static String absolute(String path) {
    String absolute = FilenameUtils.normalize(new File(path).getAbsolutePath());
    return absolute == null ? path : absolute;
  }
}
