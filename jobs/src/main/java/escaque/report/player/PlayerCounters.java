package escaque.report.player;

import static escaque.report.figures.SharedColumns.GAMES;
import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.figures.TableColumn.Kind.TEXT;

import escaque.report.counter.CountGrid;
import escaque.report.counter.CounterMap;
import escaque.report.counter.GameGroup;
import escaque.report.counter.Outcomes;
import escaque.report.counter.Shortlist;
import escaque.report.figures.GameLinks;
import escaque.report.figures.Label;
import escaque.report.figures.Numbers;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.report.game.Dates;
import escaque.report.game.Period;
import escaque.report.game.ReportedGame;
import escaque.report.game.Scale;
import escaque.report.section.ReportContext;
import escaque.report.section.SectionCounters;
import escaque.report.section.Viewpoint;
import escaque.text.Phrase;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;

/**
 * The counters of the player section.
 *
 * @param ratings for each speed and period, how many of the player's ratings are known and their
 *     sum
 */
public record PlayerCounters(
    CounterMap<Span, GameGroup> games,
    CounterMap<RatingKey, CountGrid> ratings,
    Shortlist<WorstMove> worstMoves)
    implements SectionCounters {
  /** A career of up to this many months is drawn month by month. */
  private static final int MOST_MONTHS = 120;

  private static final Label NO_SPEED =
      Label.of(Label.UNKNOWN.id(), "Games with no time control", "Partidas sin ritmo indicado");

  /** One month or one year. */
  record Span(Period period, int number) implements Serializable {}

  record RatingKey(int speed, Span span) implements Serializable {}

  public PlayerCounters() {
    this(new CounterMap<>(), new CounterMap<>(), new Shortlist<>(WorstMove.SHOWN));
  }

  @Override
  public void add(ReportedGame game) {
    int rating = game.rating(game.side());
    for (Period period : Period.values()) {
      Span span = new Span(period, period.of(game.date()));
      games.of(span, GameGroup::new).add(game, game.focus());
      if (rating > 0) {
        CountGrid known = ratings.of(new RatingKey(game.speed(), span), () -> new CountGrid(1, 2));
        known.add(0, 0);
        known.add(0, 1, rating);
      }
    }
    WorstMove.offer(game, worstMoves);
  }

  @Override
  public Report.Chapter chapter(ReportContext context) {
    Period drawn = context.timeline().period(MOST_MONTHS);
    List<Table> tables =
        List.of(
            ratingCurve(drawn),
            scores(
                new Table("score_by_month", "Score by month", "Puntuación por mes"),
                Period.MONTH,
                drawn),
            scores(
                new Table("score_by_year", "Score by year", "Puntuación por año"),
                Period.YEAR,
                drawn),
            WorstMove.table(worstMoves, context));
    return new Report.Chapter(Section.PLAYER, tables, null);
  }

  /** Sites keep a rating for each speed, so each has its own line. */
  private Table ratingCurve(Period period) {
    Table table =
        new Table("rating_curve", "Rating", "Evolución del Elo")
            .noting(
                "The mean of the player's ratings in the games of each speed.",
                "Media del Elo del jugador en las partidas de cada ritmo.")
            .orSaying(
                new Phrase(
                    "No game has both a date and the player's rating.",
                    "Ninguna partida tiene a la vez fecha y el Elo del jugador."))
            .drawnAs(View.wide(Shape.LINES, "speed", "period", "rating"))
            .with(
                Scale.SPEED.column(),
                new TableColumn("period", period.column().title(), TEXT, true))
            .with(GAMES, TableColumn.of(NUMBER, "rating", "Rating", "Elo"));
    List<RatingKey> keys =
        ratings.keys().stream()
            .filter(key -> key.span.period == period && key.span.number != Dates.UNKNOWN)
            .toList();
    List<Integer> axis = period.axis(keys.stream().map(key -> key.span.number).toList());
    for (int speed : keys.stream().map(RatingKey::speed).distinct().sorted().toList()) {
      for (int number : axis) {
        CountGrid known =
            ratings.atOr(new RatingKey(speed, new Span(period, number)), () -> new CountGrid(1, 2));
        table.add(
            speed < Scale.SPEED.size() ? Scale.SPEED.label(speed) : NO_SPEED,
            period.cell(number).toString(),
            known.at(0, 0),
            Numbers.mean(known.at(0, 1), known.at(0, 0)));
      }
    }
    period.noteOmissions(table, axis, 0);
    return table;
  }

  private Table scores(Table table, Period period, Period drawn) {
    table
        .orSaying(Period.absence())
        .drawnAs(period == drawn ? View.wide(Shape.TABLE) : View.wide(Shape.NONE))
        .with(period.column(), GAMES)
        .with(Viewpoint.OWN_COUNTS)
        .with(Viewpoint.OWN_SCORES);
    for (Span span : games.keys(Comparator.comparing(Span::number).reversed())) {
      GameGroup group = games.at(span);
      if (span.period == period && span.number == Dates.UNKNOWN) {
        period.noteOmissions(table, List.of(), group.games());
      } else if (span.period == period) {
        Outcomes outcomes = group.outcomes();
        table.add(period.cell(span.number), group.games(), outcomes.counts(), outcomes.scores());
        table.leadingTo(period == drawn ? group.links() : GameLinks.NONE);
      }
    }
    return table;
  }
}
