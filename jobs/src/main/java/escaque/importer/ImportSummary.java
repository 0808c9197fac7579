package escaque.importer;

import static escaque.console.Counts.count;
import static escaque.console.Counts.grouped;

import escaque.console.Console;
import escaque.input.Damage;
import escaque.input.Extent;
import escaque.input.Input;
import escaque.input.SkippedFiles;
import escaque.pgn.score.DateOrder;
import escaque.problem.Status;
import escaque.store.table.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What an import tells the user when it ends. */
final class ImportSummary {
  private static final int MAX_NOTES = 5;

  private final ImportSettings settings;
  private final SkippedFiles skipped;
  private final List<Source> added = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private boolean hasKnownInput;
  private long gamesRead;
  private long ambiguousDates;

  ImportSummary(ImportSettings settings, SkippedFiles skipped) {
    this.settings = settings;
    this.skipped = skipped;
  }

  /** An input has been read to its end, whether or not any of its games is stored. */
  void read(NewInput input, Part.SplitContent content) {
    gamesRead += content.extent().games();
    ambiguousDates += content.ambiguousDates();
    warnOfDamage(input.input(), content.extent());
    if (content.extent().games() > 0 && content.stored().total() == 0) {
      hasKnownInput = true;
      String which = input.overlapped().isEmpty() ? "no game" : "no further game";
      notes.add("%s has %s that passes the filters".formatted(input.input().name(), which));
    }
  }

  /** The superseded sources are all those that the import's files correct. */
  void added(Source source, NewInput input, Set<Source> superseded) {
    added.add(source);
    for (Source old : input.replaced()) {
      boolean hasGrown =
          !old.content().whole().equals(source.content().whole())
              && input.digests().prefixes().contains(old.content().whole());
      notes.add(
          "%s %s the %s of %s"
              .formatted(
                  source.name(),
                  hasGrown ? "has grown: it replaces" : "replaces",
                  count(old.games(), "game"),
                  old.name()));
    }
    for (Source old : input.namesakes()) {
      String games = count(old.games(), "game");
      warnings.add(
          superseded.contains(old)
              ? "%s is a corrected version of source %d, whose %s stay stored and are no longer shown; `db remove %d` deletes them"
                  .formatted(source.name(), old.id(), games, old.id())
              : "%s is not a version of source %d of that name, whose %s still count; --replace would have deleted them"
                  .formatted(source.name(), old.id(), games));
    }
  }

  void alreadyStored(Input input, List<Damage> damage, Source holder) {
    hasKnownInput = true;
    warnOfPacking(input, damage);
    String note = input.name() + " is already in the database";
    note += holder.name().equals(input.name()) ? "" : ", in " + holder.name();
    if (holder.options().equals(settings.options())
        && holder.naming().id().equals(settings.book().id())) {
      notes.add(note);
    } else {
      warnings.add("warning: " + note + ", read with other options; --replace reads it anew");
    }
  }

  void repeats(Input input, List<Damage> damage, Input other) {
    hasKnownInput = true;
    warnOfPacking(input, damage);
    notes.add(input.name() + " adds nothing to " + other.name());
  }

  void warnOfDamage(Input input, Extent extent) {
    skipped.afterReading(input, extent).forEach(damage -> warn(input, damage));
  }

  void print(Console console) {
    notes.stream().limit(MAX_NOTES).forEach(console::note);
    if (notes.size() > MAX_NOTES) {
      console.note("and " + count(notes.size() - MAX_NOTES, "more note"));
    }
    printWarnings(console);
    skipped.notes().forEach(note -> console.note(note.english()));
    if (ambiguousDates > 0) {
      console.note(DateOrder.advice(ambiguousDates).english());
    }
    if (!added.isEmpty() || hasKnownInput) {
      console.note(added.isEmpty() ? "Nothing new to import." : totals());
    }
  }

  void printWarnings(Console console) {
    warnings.forEach(console::note);
  }

  /** An input that adds nothing may only seem so, if some of it could not be unpacked. */
  private void warnOfPacking(Input input, List<Damage> damage) {
    damage.stream()
        .filter(harm -> harm.kind() != Damage.Kind.BINARY_BETWEEN_GAMES)
        .forEach(harm -> warn(input, harm));
  }

  private void warn(Input input, Damage damage) {
    String line = damage.line() == 0 ? "" : ":" + damage.line();
    warnings.add("warning: " + input.name() + line + ": " + damage.message().english());
  }

  private String totals() {
    List<String> counts = new ArrayList<>();
    for (Status status : Status.values()) {
      long games = added.stream().mapToLong(source -> source.games(status)).sum();
      if (games > 0) {
        counts.add(grouped(games) + ' ' + status.id());
      }
    }
    long stored = added.stream().mapToLong(Source::games).sum();
    String games =
        settings.filter().takesAll()
            ? count(stored, "game")
            : grouped(stored) + " of " + count(gamesRead, "game");
    return "Imported %s from %s: %s."
        .formatted(games, count(added.size(), "file"), String.join(", ", counts));
  }
}
