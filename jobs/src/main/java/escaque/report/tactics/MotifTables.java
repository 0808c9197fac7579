package escaque.report.tactics;

import static escaque.report.figures.Numbers.perThousand;
import static escaque.report.figures.Numbers.percent;
import static escaque.report.figures.SharedColumns.GAMES;
import static escaque.report.figures.SharedColumns.HALF_MOVES;
import static escaque.report.figures.SharedColumns.RATE;
import static escaque.report.figures.SharedColumns.SHARE;
import static escaque.report.figures.SharedColumns.TIMES;
import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.LABEL;
import static escaque.report.tactics.MotifCounters.ANY;

import escaque.analysis.tactics.Motif;
import escaque.report.counter.CountGrid;
import escaque.report.counter.GameList;
import escaque.report.figures.Label;
import escaque.report.figures.SharedColumns;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.report.game.Scale;
import escaque.report.section.ReportContext;
import escaque.report.section.Viewpoint;
import escaque.rules.Color;
import escaque.text.Phrase;
import java.util.List;
import java.util.stream.Stream;

/** The tables of the tactics section. */
final class MotifTables {
  private static final List<Motif> REPLIES =
      List.of(
          Motif.FLIGHT,
          Motif.CAPTURE_OF_CHECKER,
          Motif.ACTIVE_INTERPOSITION,
          Motif.PASSIVE_INTERPOSITION);
  private static final TableColumn MOTIF = TableColumn.of(LABEL, "motif", "Motif", "Motivo");
  private static final TableColumn REPLY = TableColumn.of(LABEL, "reply", "Reply", "Respuesta");
  private static final Phrase NO_REPLIES =
      new Phrase("No check is answered.", "No hay ninguna respuesta a un jaque.");

  private final MotifCounters counters;
  private final CountGrid byRating;
  private final Viewpoint viewpoint;
  private final long counted;

  MotifTables(MotifCounters counters, ReportContext context) {
    this.counters = counters;
    byRating = counters.byRating();
    viewpoint = context.viewpoint();
    counted = context.totals().counted();
  }

  List<Table> all() {
    return Stream.of(motifs(), replies(), repliesByRating(), byRating())
        .map(viewpoint::ofOwnMoves)
        .toList();
  }

  private Table motifs() {
    Table table =
        new Table("tactics", "What the moves do", "Qué hacen las jugadas")
            .noting(
                "Every move of every game is examined. Each side's move counts as one.",
                "Se examinan todas las jugadas de todas las partidas, contando las de cada bando.")
            .drawnAs(View.wide(Shape.TABLE))
            .with(MOTIF, SharedColumns.DEFINITION)
            .with(TableColumn.of(COUNT, "by_white", "By White", "De las blancas").hidden())
            .with(TableColumn.of(COUNT, "by_black", "By Black", "De las negras").hidden())
            .with(
                Viewpoint.RATE_COLUMNS.stream()
                    .map(c -> c.equals(HALF_MOVES) ? c.hidden() : c)
                    .toList())
            .with(GAMES.hidden())
            .with(
                TableColumn.of(
                    TableColumn.Kind.SHARE, "share", "Games with it", "Partidas con ello"));
    CountGrid theirs = counters.byOpponents();
    for (int motif = 0; motif < ANY; motif++) {
      GameList games = counters.games().of(motif, GameList::new);
      table.add(
          label(Motif.ALL.get(motif)),
          Motif.ALL.get(motif).definition(),
          counters.byColor().at(Color.WHITE, motif),
          counters.byColor().at(Color.BLACK, motif),
          viewpoint.rates(
              byRating.columnSum(motif),
              byRating.columnSum(ANY),
              theirs.at(0, motif),
              theirs.at(0, ANY)),
          games.games(),
          percent(games.games(), counted));
      table.leadingTo(games.links());
    }
    return table;
  }

  private Table replies() {
    Table table =
        new Table("check_replies", "Replies to check", "Respuestas al jaque")
            .orSaying(NO_REPLIES)
            .drawnAs(View.half(Shape.COLUMNS, "reply", "share"))
            .with(REPLY, TIMES, SHARE);
    long all = REPLIES.stream().mapToLong(reply -> byRating.columnSum(column(reply))).sum();
    for (Motif reply : all == 0 ? List.<Motif>of() : REPLIES) {
      long count = byRating.columnSum(column(reply));
      table.add(label(reply), count, percent(count, all));
    }
    return table;
  }

  private Table repliesByRating() {
    Table table =
        new Table(
                "check_replies_by_rating",
                Scale.RATING.title("Replies to check", "Respuestas al jaque"))
            .orSaying(byRating.usedClasses().length == 0 ? Scale.RATING.absence() : NO_REPLIES)
            .drawnAs(View.half(Shape.LINES, "reply", "rating", "share").restingOn("checks"))
            .with(REPLY, Scale.RATING.column(), TIMES)
            .with(TableColumn.of(COUNT, "checks", "Checks answered", "Jaques respondidos"))
            .with(SHARE.restingOn("checks"));
    for (Motif reply : REPLIES) {
      for (int band : byRating.usedClasses()) {
        long count = byRating.at(band, column(reply));
        if (answered(band) > 0) {
          table.add(
              label(reply),
              Scale.RATING.label(band),
              count,
              answered(band),
              percent(count, answered(band)));
        }
      }
    }
    return Scale.RATING.noteUnknown(table, HALF_MOVES, answered(Scale.RATING.size()));
  }

  private long answered(int band) {
    return REPLIES.stream().mapToLong(reply -> byRating.at(band, column(reply))).sum();
  }

  private Table byRating() {
    Table table =
        new Table("tactics_by_rating", Scale.RATING.title("Tactics", "Táctica"))
            .noting(
                "Per 1,000 moves, by the mover's rating.",
                "Por 1.000 jugadas, según el Elo de quien mueve.")
            .orSaying(Scale.RATING.absence())
            .drawnAs(View.wide(Shape.MATRIX, "motif", "rating", RATE.id()))
            .with(MOTIF, Scale.RATING.column(), TIMES, HALF_MOVES, RATE.restingOn(HALF_MOVES.id()));
    for (Motif motif : Motif.ALL) {
      for (int band : byRating.usedClasses()) {
        long count = byRating.at(band, column(motif));
        long moves = byRating.at(band, ANY);
        table.add(label(motif), Scale.RATING.label(band), count, moves, perThousand(count, moves));
      }
    }
    return Scale.RATING.noteUnknown(table, HALF_MOVES, byRating.at(Scale.RATING.size(), ANY));
  }

  private static int column(Motif motif) {
    return Motif.ALL.indexOf(motif);
  }

  private static Label label(Motif motif) {
    return new Label(motif.id(), motif.title());
  }
}
