package escaque.report;

import escaque.analysis.opening.OpeningBook;
import escaque.console.Console;
import escaque.console.Progress;
import escaque.input.Damage;
import escaque.report.figures.GameTotals;
import escaque.report.figures.Numbers;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.Table;
import escaque.report.tally.Background;
import escaque.report.tally.Tallies;
import escaque.report.tally.Trap;
import escaque.report.tally.Viewpoint;
import escaque.select.Filters;
import escaque.select.Selection;
import escaque.store.table.Database;
import escaque.store.table.Source;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * Works out a report's figures.
 *
 * @param book names the explorer's positions, if it is the one that named the games
 */
public record Reporter(Console console, Filters filters, Set<Section> sections, OpeningBook book) {
  private static final int MAX_DAMAGE_NOTICES = 5;

  /** The subject is what the report calls the collection. */
  public Report on(Database database, String subject) {
    Map<Integer, Source> sources = new HashMap<>();
    Map<Integer, String> namingBySource = new HashMap<>();
    Map<String, String> namings = namings(database.sources());
    for (Source source : database.sources()) {
      sources.put(source.id(), source);
      namingBySource.put(source.id(), namings.getOrDefault(source.naming().id(), ""));
    }
    Viewpoint viewpoint = new Viewpoint(filters.hasPlayer(), namings.size() > 1);
    Selection selection = Selection.of(database, filters);
    try (Aggregation jobs = new Aggregation(selection, sections, namingBySource);
        Progress progress = Progress.ofGames(console, "Reporting", jobs.games())) {
      Scan.Counters counters = jobs.counters(progress);
      Tallies tallies = counters.tallies();
      GameTotals totals = tallies.totals();
      CompletableFuture<List<Trap>> traps =
          CompletableFuture.supplyAsync(
              () -> sections.contains(Section.MATES) ? jobs.traps() : List.of(),
              job -> new Thread(job, "traps").start());
      List<Table> explorer =
          sections.contains(Section.OPENINGS)
              ? jobs.explorer(counters)
                  .tables(viewpoint, namings.containsKey(book.id()) ? book : null)
              : List.of();
      List<Phrase> notices = new ArrayList<>();
      if (totals.games() == 0) {
        notices.add(selection.noMatch());
      }
      if (viewpoint.mixesNamings()) {
        notices.add(mixedNamings(String.join(", ", namings.values())));
      }
      notices.addAll(damage(database.sources()));
      return new Report(
          subject,
          filters.descriptions(),
          notices,
          filters.hasPlayer(),
          totals,
          tallies.chapters(new Background(totals, viewpoint, sources, explorer, traps.join())),
          List.of());
    }
  }

  /** A name of its own for each table of openings, by its id: a file may have been edited. */
  private static Map<String, String> namings(List<Source> sources) {
    Map<String, String> names = new LinkedHashMap<>();
    for (Source source : sources) {
      Source.Naming naming = source.naming();
      boolean isTaken = names.containsValue(naming.name());
      names.putIfAbsent(naming.id(), naming.name() + (isTaken ? " " + naming.id() : ""));
    }
    return names;
  }

  private static Phrase mixedNamings(String names) {
    return Phrase.of(
        "Openings were named by different tables ({0}), so each table's names are listed apart.",
        "Las aperturas se nombraron con tablas distintas ({0}); los nombres de cada una van aparte.",
        names);
  }

  private static List<Phrase> damage(List<Source> sources) {
    List<Phrase> all = new ArrayList<>();
    for (Source source : sources) {
      for (Damage damage : source.damage()) {
        all.add(Phrase.of("{0}: {1}", "{0}: {1}", source.name(), damage.message()));
      }
    }
    if (all.size() > MAX_DAMAGE_NOTICES) {
      Phrase more = Numbers.count(all.size() - MAX_DAMAGE_NOTICES);
      all.subList(MAX_DAMAGE_NOTICES, all.size()).clear();
      all.add(Phrase.of("Further damage to files: {0}.", "Otros daños en archivos: {0}.", more));
    }
    return all;
  }
}
