package escaque.report.openings;

import escaque.report.counter.CounterMap;
import escaque.report.counter.Counters;
import escaque.report.counter.GameGroup;
import escaque.report.counter.GameList;
import escaque.report.counter.Outcomes;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.Table;
import escaque.report.game.Dates;
import escaque.report.game.OpeningKey;
import escaque.report.game.Period;
import escaque.report.game.ReportedGame;
import escaque.report.section.ReportContext;
import escaque.report.section.SectionCounters;
import escaque.store.schema.Column;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** The counters of the openings section, apart from the explorer's. */
public record OpeningCounters(CounterMap<OpeningKey, FamilyCounters> families)
    implements SectionCounters {

  /** The name is empty for a family's main line. */
  record Variation(String eco, String name) implements Serializable {}

  /** The games of one family. Months are counted only if the trend goes by them. */
  record FamilyCounters(
      CounterMap<Variation, GameGroup> variations,
      CounterMap<Integer, Outcomes> byRating,
      CounterMap<Integer, Outcomes> bySpeed,
      CounterMap<Integer, Outcomes> byYear,
      CounterMap<Integer, Outcomes> byMonth)
      implements Counters {
    FamilyCounters() {
      this(
          new CounterMap<>(),
          new CounterMap<>(),
          new CounterMap<>(),
          new CounterMap<>(),
          new CounterMap<>());
    }

    CounterMap<Integer, Outcomes> by(Period period) {
      return period == Period.YEAR ? byYear : byMonth;
    }
  }

  public OpeningCounters() {
    this(new CounterMap<>());
  }

  @Override
  public void add(ReportedGame game) {
    OpeningKey opening = game.opening();
    if (opening == null) {
      return;
    }
    FamilyCounters family = families.of(opening, FamilyCounters::new);
    Variation variation = new Variation(game.tag(Column.ECO), game.tag(Column.VARIATION));
    family.variations.of(variation, GameGroup::new).add(game, GameList.AT_OPENING);
    family.byRating.of(game.band(), Outcomes::new).add(game);
    family.bySpeed.of(game.speed(), Outcomes::new).add(game);
    family.byYear.of(Dates.year(game.date()), Outcomes::new).add(game);
    if (game.scope().trend() == Period.MONTH) {
      family.byMonth.of(Dates.monthIndex(game.date()), Outcomes::new).add(game);
    }
  }

  @Override
  public Report.Chapter chapter(ReportContext context) {
    OpeningTables lists = new OpeningTables(this, context);
    List<Table> tables = new ArrayList<>(lists.all());
    tables.addAll(new OpeningBreakdowns(this, lists.families(), context).all());
    return new Report.Chapter(Section.OPENINGS, tables, null);
  }
}
