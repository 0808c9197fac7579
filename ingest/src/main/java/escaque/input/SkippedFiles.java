package escaque.input;

import escaque.input.format.SkipReason;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects the files that one command passes over, so that it can say so when it ends. */
public final class SkippedFiles {
  private static final int MAX_NAMES = 3;

  private final Map<SkipReason, Set<String>> names = new EnumMap<>(SkipReason.class);
  private final Map<String, Phrase> unreadable = new LinkedHashMap<>();

  /** The files that the user named and that gave no games. */
  private final Map<String, SkipReason> refused = new LinkedHashMap<>();

  /**
   * Takes note of an input that has been read to its end.
   *
   * @return the damage of which to warn
   */
  public List<Damage> afterReading(Input input, Extent extent) {
    boolean isExplained = false;
    for (SkippedFile file : extent.skipped()) {
      boolean isInput = file.name().equals(input.name());
      add(file, isInput && input.wasNamed());
      isExplained |= isInput;
    }
    // Binary data with no game around it is some other kind of file, unless its name said PGN.
    boolean isOtherFile =
        extent.damage().isEmpty()
            || (extent.damage().get(0).kind() == Damage.Kind.BINARY_BETWEEN_GAMES
                && (input.wasNamed() || !FileNames.isPgn(input.name())));
    if (extent.games() > 0 || !isOtherFile) {
      return extent.damage();
    }
    if (!isExplained) {
      SkipReason byName = FileNames.reasonFor(input.name());
      add(
          new SkippedFile(input.name(), byName.hidesGames() ? byName : SkipReason.NO_GAMES),
          input.wasNamed());
    }
    return List.of();
  }

  /** At most two lines: one for the files that may hide games, and one for the rest. */
  public List<Phrase> notes() {
    List<Phrase> hiding = new ArrayList<>();
    List<Phrase> harmless = new ArrayList<>();
    names.forEach(
        (reason, files) -> (reason.hidesGames() ? hiding : harmless).add(describe(files, reason)));
    List<Phrase> lines = new ArrayList<>();
    if (!hiding.isEmpty()) {
      lines.add(
          Phrase.of("warning: not read: {0}", "aviso: sin leer: {0}", Phrase.join("; ", hiding)));
    }
    if (!harmless.isEmpty()) {
      lines.add(Phrase.of("passed over: {0}", "omitidos: {0}", Phrase.join("; ", harmless)));
    }
    return lines;
  }

  /**
   * Ends a command that has done the rest of its work.
   *
   * @throws UserError if a file could not be opened, or if one that the user named gave no games
   */
  public void throwIfAnyWasNeeded() {
    List<Phrase> clauses = failures();
    if (!clauses.isEmpty()) {
      throw new UserError(Phrase.join("; ", clauses));
    }
  }

  /** The error for paths that turn out to hold no game at all, with all that may be why. */
  public UserError noGamesIn(List<String> paths) {
    List<Phrase> clauses = new ArrayList<>();
    List<String> others = paths.stream().filter(path -> !refused.containsKey(path)).toList();
    if (!others.isEmpty()) {
      clauses.add(foundNoGames(others));
    }
    clauses.addAll(failures());
    if (!names.isEmpty()) {
      List<Phrase> all = new ArrayList<>();
      names.forEach((reason, files) -> all.add(describe(files, reason)));
      clauses.add(Phrase.of("passed over {0}", "omitidos: {0}", Phrase.join("; ", all)));
    }
    return new UserError(Phrase.join("; ", clauses));
  }

  void add(SkippedFile file, boolean wasNamed) {
    if (wasNamed) {
      refused.putIfAbsent(file.name(), file.reason());
    } else {
      names.computeIfAbsent(file.reason(), reason -> new LinkedHashSet<>()).add(file.name());
    }
  }

  void addUnreadable(String name, IOException failure) {
    unreadable.put(name, IoErrors.cause(failure));
  }

  private List<Phrase> failures() {
    Map<Phrase, List<String>> byCause = new LinkedHashMap<>();
    unreadable.forEach(
        (name, cause) -> byCause.computeIfAbsent(cause, key -> new ArrayList<>()).add(name));
    List<String> gameless = new ArrayList<>();
    refused.forEach(
        (name, reason) -> {
          Phrase cause = reason.explanation();
          (reason != SkipReason.NO_GAMES
                  ? byCause.computeIfAbsent(cause, key -> new ArrayList<>())
                  : gameless)
              .add(name);
        });
    List<Phrase> clauses = new ArrayList<>();
    byCause.forEach(
        (cause, files) ->
            clauses.add(
                Phrase.of(
                    "cannot read {0}: {1}", "no se puede leer {0}: {1}", some(files), cause)));
    if (!gameless.isEmpty()) {
      clauses.add(foundNoGames(gameless));
    }
    return clauses;
  }

  private static Phrase foundNoGames(List<String> paths) {
    return Phrase.of(
        "found no chess games in {0}", "no hay partidas de ajedrez en {0}", some(paths));
  }

  private static Phrase describe(Set<String> files, SkipReason reason) {
    return Phrase.of("{0} ({1})", "{0} ({1})", some(files), reason.explanation());
  }

  private static Phrase some(Collection<String> files) {
    String first = String.join(", ", files.stream().limit(MAX_NAMES).toList());
    return files.size() <= MAX_NAMES
        ? new Phrase(first, first)
        : Phrase.of("{0} and {1} more", "{0} y {1} más", first, files.size() - MAX_NAMES);
  }
}
