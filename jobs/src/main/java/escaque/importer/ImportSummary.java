package escaque.importer;

import escaque.console.Console;
import escaque.console.Counts;
import escaque.console.Noun;
import escaque.input.Damage;
import escaque.input.Extent;
import escaque.input.Input;
import escaque.input.SkippedFiles;
import escaque.pgn.score.DateOrder;
import escaque.problem.Status;
import escaque.store.table.Source;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What an import tells the user when it ends. */
final class ImportSummary {
  private static final int MAX_NOTES = 5;

  private final ImportSettings settings;
  private final SkippedFiles skipped;
  private final List<Source> added = new ArrayList<>();
  private final List<Phrase> notes = new ArrayList<>();
  private final List<Phrase> warnings = new ArrayList<>();
  private final List<Phrase> corrections = new ArrayList<>();
  private final List<Phrase> namesakes = new ArrayList<>();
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
      Phrase which =
          input.overlapped().isEmpty()
              ? new Phrase("no game", "ninguna partida")
              : new Phrase("no further game", "ninguna partida más");
      notes.add(
          Phrase.of(
              "{0} has {1} that passes the filters",
              "{0} no tiene {1} que cumpla los filtros", input.input().name(), which));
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
          Phrase.of(
              "{0} {1} the {2} of {3}",
              "{0} {1} {3} ({2})",
              source.name(),
              hasGrown
                  ? new Phrase("has grown: it replaces", "ha crecido y sustituye a")
                  : new Phrase("replaces", "sustituye a"),
              Noun.GAME.counted(old.games()),
              old.name()));
    }
    for (Source old : input.namesakes()) {
      Phrase games = Noun.GAME.counted(old.games());
      boolean isCorrected = superseded.contains(old);
      (isCorrected ? corrections : namesakes)
          .add(
              isCorrected
                  ? Phrase.of(
                      "{0} is a corrected version of source {1}, whose {2} stay stored and are no longer"
                          + " shown; `db remove {1}` deletes them",
                      "{0} es una versión corregida de la fuente {1} ({2}), que sigue guardada pero ya no"
                          + " se muestra; `db remove {1}` la borra",
                      source.name(),
                      old.id(),
                      games)
                  : Phrase.of(
                      "{0} is not a version of source {1} of that name, whose {2} still count; --replace"
                          + " would have deleted them",
                      "{0} no es una versión de la fuente {1} del mismo nombre ({2}), que sigue contando;"
                          + " --replace la habría borrado",
                      source.name(),
                      old.id(),
                      games));
    }
  }

  void alreadyStored(Input input, List<Damage> damage, Source holder) {
    hasKnownInput = true;
    warnOfPacking(input, damage);
    Phrase note =
        Phrase.of(
            "{0} is already in the database", "{0} ya está en la base de datos", input.name());
    if (!holder.name().equals(input.name())) {
      note = Phrase.of("{0}, in {1}", "{0}, en {1}", note, holder.name());
    }
    if (holder.options().equals(settings.options())
        && holder.naming().id().equals(settings.book().id())) {
      notes.add(note);
    } else {
      warnings.add(
          Phrase.of(
              "warning: {0}, read with other options; --replace reads it anew",
              "aviso: {0}, leído con otras opciones; --replace lo lee de nuevo", note));
    }
  }

  void repeats(Input input, List<Damage> damage, Input other) {
    hasKnownInput = true;
    warnOfPacking(input, damage);
    notes.add(
        Phrase.of(
            "{0} adds nothing to {1}", "{0} no añade nada a {1}", input.name(), other.name()));
  }

  void warnOfDamage(Input input, Extent extent) {
    skipped.afterReading(input, extent).forEach(damage -> warn(input, damage));
  }

  void print(Console console) {
    for (List<Phrase> kind : List.of(notes, corrections, namesakes)) {
      kind.stream().limit(MAX_NOTES).forEach(console::note);
      if (kind.size() > MAX_NOTES) {
        console.note(
            Phrase.of("and {0}", "y {0}", Noun.MORE_NOTE.counted(kind.size() - MAX_NOTES)));
      }
    }
    printWarnings(console);
    skipped.notes().forEach(console::note);
    if (ambiguousDates > 0) {
      console.note(DateOrder.advice(ambiguousDates));
    }
    if (!added.isEmpty() || hasKnownInput) {
      console.note(
          added.isEmpty()
              ? new Phrase("Nothing new to import.", "No hay nada nuevo que importar.")
              : totals());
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
    warnings.add(
        Phrase.of(
            "warning: {0}{1}: {2}", "aviso: {0}{1}: {2}", input.name(), line, damage.message()));
  }

  private Phrase totals() {
    List<Phrase> counts = new ArrayList<>();
    for (Status status : Status.values()) {
      long games = added.stream().mapToLong(source -> source.games(status)).sum();
      if (games > 0) {
        counts.add(Phrase.of("{0} {1}", "{1} {0}", Counts.number(games), status.heading()));
      }
    }
    long stored = added.stream().mapToLong(Source::games).sum();
    Phrase games =
        settings.filter().takesAll()
            ? Noun.GAME.counted(stored)
            : Phrase.of(
                "{0} of {1}", "{0} de {1}", Counts.number(stored), Noun.GAME.counted(gamesRead));
    return Phrase.of(
        "Imported {0} from {1}: {2}.",
        "Importación de {0} de {1}: {2}.",
        games,
        Noun.FILE.counted(added.size()),
        Phrase.join(", ", counts));
  }
}
