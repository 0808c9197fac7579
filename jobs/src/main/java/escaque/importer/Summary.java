package escaque.importer;

import static escaque.console.Counts.count;
import static escaque.console.Counts.grouped;

import escaque.console.Console;
import escaque.input.Damage;
import escaque.input.Input;
import escaque.input.Inputs;
import escaque.pgn.ReadOptions;
import escaque.problem.Status;
import escaque.store.table.Source;
import java.util.ArrayList;
import java.util.List;

/** What an import tells the user when it ends. */
final class Summary {
  private static final int MAX_NOTES = 5;

  private final Source.Naming naming;
  private final ReadOptions options;
  private final List<Source> added = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final List<String> refusals = new ArrayList<>();
  private int skipped;

  Summary(Source.Naming naming, ReadOptions options) {
    this.naming = naming;
    this.options = options;
  }

  void added(Source source, List<Source> outgrown) {
    added.add(source);
    for (Source old : outgrown) {
      notes.add(
          "%s has grown: it replaces the %s of %s"
              .formatted(source.name(), count(old.games(), "game"), old.name()));
    }
    source.damage().forEach(damage -> warn(source.name(), damage));
  }

  void alreadyHeld(Input input, List<Damage> damage, Source holder) {
    skipped++;
    warnOfPacking(input, damage);
    String note = input.name() + " is already in the database";
    note += holder.name().equals(input.name()) ? "" : ", in " + holder.name();
    if (holder.options().equals(options) && holder.naming().id().equals(naming.id())) {
      notes.add(note);
    } else {
      warnings.add(note + ", read with other options; `escaque db remove` it to read it anew");
    }
  }

  void repeats(Input input, List<Damage> damage, Input other) {
    skipped++;
    warnOfPacking(input, damage);
    notes.add(input.name() + " adds nothing to " + other.name());
  }

  /** A folder may hold notes beside its games, but a file that was named must have some. */
  void hasNoGames(Input input, List<Damage> damage) {
    warnOfPacking(input, damage);
    if (input.wasNamed()) {
      refusals.add(input.name());
    }
  }

  /** Prints what was done, and then fails if an input had to be refused. */
  void finish(Console console) {
    notes.stream().limit(MAX_NOTES).forEach(console::note);
    if (notes.size() > MAX_NOTES) {
      console.note("and " + count(notes.size() - MAX_NOTES, "more note"));
    }
    printWarnings(console);
    if (!added.isEmpty() || skipped > 0) {
      console.note(added.isEmpty() ? "Nothing new to import." : totals());
    }
    if (!refusals.isEmpty()) {
      throw Inputs.noGamesIn(refusals);
    }
  }

  void printWarnings(Console console) {
    warnings.forEach(warning -> console.note("warning: " + warning));
  }

  /** An input that adds nothing may only seem so, if some of it could not be unpacked. */
  private void warnOfPacking(Input input, List<Damage> damage) {
    damage.stream()
        .filter(harm -> harm.kind() != Damage.Kind.BINARY_BETWEEN_GAMES)
        .forEach(harm -> warn(input.name(), harm));
  }

  private void warn(String name, Damage damage) {
    String line = damage.line() == 0 ? "" : ":" + damage.line();
    warnings.add(name + line + ": " + damage.message().english());
  }

  private String totals() {
    List<String> counts = new ArrayList<>();
    for (Status status : Status.values()) {
      long games = added.stream().mapToLong(source -> source.games(status)).sum();
      if (games > 0) {
        counts.add(grouped(games) + ' ' + status.id());
      }
    }
    return "Imported %s from %s: %s."
        .formatted(
            count(added.stream().mapToLong(Source::games).sum(), "game"),
            count(added.size(), "file"),
            String.join(", ", counts));
  }
}
