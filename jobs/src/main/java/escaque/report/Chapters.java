package escaque.report;

import escaque.report.explorer.ExplorerTables;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.Table;
import escaque.report.game.ReportScope;
import escaque.report.section.ReportContext;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the chapters of a report from all that was counted. */
record Chapters(ReportCounters counters, ExplorerTables explorer, ReportContext context) {

  /** Why a section does not apply to some games, if so. */
  static @Nullable Phrase absence(Section section, ReportScope scope) {
    if (section == Section.PLAYER && !scope.isForPlayer()) {
      return new Phrase("This section needs --player.", "Esta sección necesita --player.");
    } else if (section == Section.EVENT && scope.event() == null) {
      return new Phrase(
          "These are not the games of one event; choose one with --event, and its year if it recurs, and no --player or search.",
          "Estas no son las partidas de un solo torneo; elija uno con --event, y su año si se repite, sin --player ni búsquedas.");
    } else if (section == Section.SEARCH && !scope.hasMatches()) {
      return new Phrase(
          "This section needs a search that finds games, such as --position or --moves.",
          "Esta sección necesita una búsqueda que encuentre partidas, como --position o --moves.");
    }
    return null;
  }

  /** A section that does not apply is left out, unless the user has picked it. */
  List<Report.Chapter> of(Set<Section> sections) {
    List<Report.Chapter> chapters = new ArrayList<>();
    for (Section section : sections) {
      Phrase absence = absence(section, context.scope());
      if (absence == null) {
        chapters.add(chapter(section));
      } else if (sections.size() < Section.values().length) {
        chapters.add(new Report.Chapter(section, List.of(), absence));
      }
    }
    return chapters;
  }

  private Report.Chapter chapter(Section section) {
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
}
