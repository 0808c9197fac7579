package escaque.report;

import escaque.analysis.opening.OpeningBook;
import escaque.console.Console;
import escaque.console.Progress;
import escaque.input.Damage;
import escaque.names.Events;
import escaque.people.People;
import escaque.report.explorer.ExplorerPositions;
import escaque.report.explorer.ExplorerTables;
import escaque.report.explorer.OpeningSample;
import escaque.report.figures.GameAt;
import escaque.report.figures.Numbers;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.Table;
import escaque.report.game.KnownNames;
import escaque.report.game.ReportScope;
import escaque.report.section.ReportContext;
import escaque.report.section.Viewpoint;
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
    Map<Integer, Source> sources = new HashMap<>();
    Map<Integer, String> namingBySource = new HashMap<>();
    Map<String, String> namings = namings(database.sources());
    for (Source source : database.sources()) {
      sources.put(source.id(), source);
      namingBySource.put(source.id(), namings.getOrDefault(source.naming().id(), ""));
    }
    Selection selection = Selection.of(database, filters);
    KnownNames asStored = new KnownNames(People.NONE, Events.of(database));
    ReportJobs jobs = new ReportJobs(selection);
    Census census = jobs.census(asStored);
    ReportScope scope = scope(database, census, namingBySource, asStored.events());
    Set<Section> shown =
        sections.stream()
            .filter(section -> absence(section, scope) == null)
            .collect(Collectors.toSet());
    ExplorerPositions positions =
        new ExplorerPositions(
            shown.contains(Section.OPENINGS) ? jobs.sample(scope) : new OpeningSample());
    ReportCounters counters;
    try (Progress progress = Progress.ofGames(console, "Reporting", scope.counted())) {
      counters = jobs.count(scope, shown, positions, progress);
    }
    Viewpoint viewpoint = new Viewpoint(filters.hasPlayer(), namings.size() > 1);
    ReportContext context =
        new ReportContext(counters.totals(), viewpoint, scope, sources, census.timeline());
    OpeningBook names = namings.containsKey(book.id()) ? book : null;
    List<Report.Chapter> chapters =
        chapters(
            counters, new ExplorerTables(positions, counters.explorer(), context, names), context);
    long[] listed =
        scope.listsAllGames()
            ? counters.games().links().places().stream().mapToLong(GameAt::game).sorted().toArray()
            : GameChoice.among(chapters);

    List<Phrase> notices = new ArrayList<>();
    if (context.totals().games() == 0) {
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
        context.totals(),
        chapters,
        jobs.list(listed, sources, asStored));
  }

  private ReportScope scope(
      Database database, Census census, Map<Integer, String> namings, Events events) {
    String event = filters.hasPlayer() ? null : census.event().name(census.timeline());
    People people =
        census.people(
            database,
            sections.contains(Section.MATES),
            event != null && sections.contains(Section.EVENT));
    return new ReportScope(
        filters.hasPlayer(),
        census.counted().value(),
        census.withProblems().value(),
        census.trend(),
        event,
        namings,
        book,
        new KnownNames(people, events));
  }

  /** Why a section does not apply to these games, if so. */
  private static @Nullable Phrase absence(Section section, ReportScope scope) {
    if (section == Section.PLAYER && !scope.isForPlayer()) {
      return new Phrase("This section needs --player.", "Esta sección necesita --player.");
    } else if (section == Section.EVENT && scope.event() == null) {
      return new Phrase(
          "These are not the games of one event; choose one with --event, and its year if it recurs, and no --player.",
          "Estas no son las partidas de un solo torneo; elige uno con --event, y su año si se repite, sin --player.");
    } else if (section == Section.SEARCH) {
      return new Phrase(
          "This section needs a search, such as --position.",
          "Esta sección necesita una búsqueda, como --position.");
    }
    return null;
  }

  /** A section that does not apply is left out, unless the user has picked it. */
  private List<Report.Chapter> chapters(
      ReportCounters counters, ExplorerTables explorer, ReportContext context) {
    List<Report.Chapter> chapters = new ArrayList<>();
    for (Section section : sections) {
      Phrase absence = absence(section, context.scope());
      if (absence == null) {
        chapters.add(chapter(section, counters, explorer, context));
      } else if (sections.size() < Section.values().length) {
        chapters.add(new Report.Chapter(section, List.of(), absence));
      }
    }
    return chapters;
  }

  private static Report.Chapter chapter(
      Section section, ReportCounters counters, ExplorerTables explorer, ReportContext context) {
    Report.Chapter own = counters.sections().at(section).chapter(context);
    List<Table> tables = new ArrayList<>(own.tables());
    if (section == Section.OPENINGS) {
      tables.addAll(0, explorer.all());
    } else if (section == Section.MATES) {
      tables.add(
          tables.indexOf(own.table("miniatures")), counters.traps().table(context.viewpoint()));
    }
    Phrase absence = own.absence();
    if ((section == Section.QUALITY ? context.totals().games() : context.totals().counted()) == 0) {
      absence = new Phrase("There is no game to count.", "No hay ninguna partida que contar.");
    } else if (section == Section.OPENINGS
        && tables.stream().allMatch(table -> table.rows().isEmpty())) {
      absence = own.table("opening_families").whenEmpty();
    }
    return new Report.Chapter(section, tables, absence);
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
