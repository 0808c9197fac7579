package escaque.report;

import escaque.analysis.opening.OpeningBook;
import escaque.console.Console;
import escaque.console.Counts;
import escaque.console.Progress;
import escaque.input.Damage;
import escaque.names.Events;
import escaque.people.People;
import escaque.report.explorer.ExplorerPositions;
import escaque.report.explorer.ExplorerTables;
import escaque.report.explorer.OpeningSample;
import escaque.report.figures.GameTotals;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.Table;
import escaque.report.game.KnownNames;
import escaque.report.game.ReportScope;
import escaque.report.section.ReportContext;
import escaque.report.section.Viewpoint;
import escaque.select.Filters;
import escaque.select.Selection;
import escaque.store.rows.Slice;
import escaque.store.table.Database;
import escaque.store.table.Source;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Works out a report's figures.
 *
 * @param book names the explorer's positions, if it is the one that named the games
 */
public record Reporter(Console console, Filters filters, Set<Section> sections, OpeningBook book) {
  private static final int MAX_DAMAGE_NOTICES = 5;

  /** The subject is what the report calls the collection. */
  public Report on(Database database, String subject) {
    Selection selection = Selection.of(database, filters, console::note);
    ChosenGames all = new ChosenGames(selection);
    if (filters.isEmpty()) {
      ReportJobs.prepareToCount(all);
    }
    Events events = Events.of(database);
    Census census = census(all, events);
    Set<Long> fewIds = census.ids().values();
    ChosenGames games = fewIds == null ? all : all.narrowedTo(fewIds);
    ReportJobs.prepareToCount(games);
    Map<String, String> namings = namings(database.sources());
    ReportScope scope = scope(database, census, namings, events);

    // A small report lists its games first, since they are also the explorer's sample.
    GameLister lister = new GameLister(scope, book, database.sources());
    GameListing whole = scope.listsAllGames() ? ReportJobs.list(games, lister) : null;
    ExplorerPositions positions = new ExplorerPositions(sample(games, scope, whole));
    ReportCounters counters = count(games, scope, positions);

    ReportContext context =
        new ReportContext(
            counters.totals(),
            new Viewpoint(filters.hasPlayer(), namings.size() > 1),
            scope,
            database.sources().stream().collect(Collectors.toMap(Source::id, source -> source)),
            census.timeline());
    OpeningBook names = namings.containsKey(book.id()) ? book : null;
    ExplorerTables explorer = new ExplorerTables(positions, counters.explorer(), context, names);
    List<Report.Chapter> chapters = new Chapters(counters, explorer, context).of(sections);
    List<Table> tables = chapters.stream().flatMap(chapter -> chapter.tables().stream()).toList();
    GameListing listing =
        whole != null ? whole : ReportJobs.list(games.narrowedTo(GameChoice.among(tables)), lister);
    tables.forEach(table -> table.changeLinks(listing::resolve));
    return new Report(
        title(selection.playerNames(), subject),
        filters.descriptions(),
        notices(database, selection, context.totals(), namings),
        filters.hasPlayer(),
        context.totals(),
        chapters,
        listing.games());
  }

  private Census census(ChosenGames games, Events events) {
    Phrase task = new Phrase("Selecting", "Seleccionando");
    try (Progress progress = Progress.ofGames(console, task, Slice.rows(games.slices()))) {
      return ReportJobs.census(games, new KnownNames(People.NONE, events), progress);
    }
  }

  private ReportScope scope(
      Database database, Census census, Map<String, String> namings, Events events) {
    Map<Integer, String> namingBySource = new HashMap<>();
    for (Source source : database.sources()) {
      namingBySource.put(source.id(), namings.getOrDefault(source.naming().id(), ""));
    }
    boolean hasMatches = census.matched().value() > 0;
    String event =
        filters.hasPlayer() || hasMatches
            ? null
            : census.event().name(census.counted().value(), census.timeline());
    People people =
        census.people(
            database,
            sections.contains(Section.MATES),
            event != null && sections.contains(Section.EVENT));
    return new ReportScope(
        filters.hasPlayer(),
        hasMatches,
        census.counted().value(),
        census.withProblems().value(),
        census.trend(),
        event,
        namingBySource,
        new KnownNames(people, events));
  }

  private OpeningSample sample(ChosenGames games, ReportScope scope, @Nullable GameListing whole) {
    if (!sections.contains(Section.OPENINGS)) {
      return new OpeningSample();
    }
    return whole == null ? ReportJobs.sample(games, scope) : whole.sample();
  }

  private ReportCounters count(ChosenGames games, ReportScope scope, ExplorerPositions positions) {
    Set<Section> applying =
        sections.stream()
            .filter(section -> Chapters.absence(section, scope) == null)
            .collect(Collectors.toSet());
    try (Progress progress =
        Progress.ofGames(console, new Phrase("Reporting", "Calculando"), scope.counted())) {
      return ReportJobs.count(games, scope, applying, positions, progress);
    }
  }

  private static String title(List<String> players, String subject) {
    return players.isEmpty() ? subject : String.join(" · ", players) + " (" + subject + ")";
  }

  private static List<Phrase> notices(
      Database database, Selection selection, GameTotals totals, Map<String, String> namings) {
    List<Phrase> notices = new ArrayList<>();
    if (totals.games() == 0) {
      notices.add(selection.noMatch());
    }
    if (namings.size() > 1) {
      notices.add(mixedNamings(String.join(", ", namings.values())));
    }
    notices.addAll(damage(database.sources()));
    return notices;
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
      Phrase more = Counts.number(all.size() - MAX_DAMAGE_NOTICES);
      all.subList(MAX_DAMAGE_NOTICES, all.size()).clear();
      all.add(Phrase.of("Further damage to files: {0}.", "Otros daños en archivos: {0}.", more));
    }
    return all;
  }
}
