package escaque.report.tally;

import static escaque.report.figures.Numbers.perThousand;
import static escaque.report.figures.Numbers.percent;
import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.LABEL;
import static escaque.report.tally.Columns.GAMES;
import static escaque.report.tally.Columns.MOVES;
import static escaque.report.tally.Columns.RATE;
import static escaque.report.tally.Columns.SHARE;
import static escaque.report.tally.Columns.TIMES;

import escaque.analysis.tactics.Motif;
import escaque.report.figures.Label;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.rules.Color;
import escaque.text.Phrase;
import java.util.List;

/** The tactics section: what every move of every game does. */
final class Motifs implements Tally {
  private static final long serialVersionUID = 1L;

  /** The column after the motifs' counts every move. */
  private static final int ANY = Motif.ALL.size();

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

  /** By the mover's rating. */
  private final Counts byRating = Scale.RATING.counts(ANY + 1);

  private final Counts byColor = new Counts(2, ANY);
  private final Counts games = new Counts(1, ANY);

  @Override
  public void add(ScannedGame game) {
    int plies = game.plies();
    int[] motifs = game.replay().motifs(plies);
    int seen = 0;
    for (int first = 0; first < 2; first++) {
      int mover = game.colorAt(first);
      int band = Scale.band(game.rating(mover));
      byRating.add(band, ANY, (plies + 1 - first) / 2);
      for (int index = first; index < plies; index += 2) {
        seen |= motifs[index];
        for (int rest = motifs[index]; rest != 0; rest &= rest - 1) {
          byRating.add(band, Integer.numberOfTrailingZeros(rest));
          byColor.add(mover, Integer.numberOfTrailingZeros(rest));
        }
      }
    }
    for (int rest = seen; rest != 0; rest &= rest - 1) {
      games.add(0, Integer.numberOfTrailingZeros(rest));
    }
  }

  @Override
  public void merge(Tally tally) {
    Motifs other = (Motifs) tally;
    byRating.merge(other.byRating);
    byColor.merge(other.byColor);
    games.merge(other.games);
  }

  @Override
  public Report.Chapter chapter(Background background) {
    List<Table> tables =
        List.of(motifs(background.totals().counted()), replies(), repliesByRating(), byRating());
    boolean isEmpty = byRating.columnSum(ANY) == 0;
    return new Report.Chapter(Section.TACTICS, tables, isEmpty ? Scale.COLOR.absence() : null);
  }

  private Table motifs(long counted) {
    Table table =
        new Table("tactics", "What the moves do", "Qué hacen las jugadas")
            .noting(
                "Every move of every game is examined. Each side's move counts as one.",
                "Se examinan todas las jugadas de todas las partidas, contando las de cada bando.")
            .drawnAs(View.wide(Shape.TABLE))
            .with(MOTIF, Columns.DEFINITION, TIMES)
            .with(TableColumn.of(COUNT, "by_white", "By White", "De las blancas").hidden())
            .with(TableColumn.of(COUNT, "by_black", "By Black", "De las negras").hidden())
            .with(RATE, GAMES.hidden())
            .with(
                TableColumn.of(
                    TableColumn.Kind.SHARE, "share", "Games with it", "Partidas con ello"));
    for (int motif = 0; motif < ANY; motif++) {
      long count = byRating.columnSum(motif);
      table.add(
          label(Motif.ALL.get(motif)),
          Motif.ALL.get(motif).definition(),
          count,
          byColor.at(Color.WHITE, motif),
          byColor.at(Color.BLACK, motif),
          perThousand(count, byRating.columnSum(ANY)),
          games.at(0, motif),
          percent(games.at(0, motif), counted));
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
                "Replies to check by rating",
                "Respuestas al jaque por Elo")
            .orSaying(Scale.RATING.used(byRating).length == 0 ? Scale.RATING.absence() : NO_REPLIES)
            .drawnAs(View.half(Shape.LINES, "reply", "rating", "share").restingOn("checks"))
            .with(REPLY, Scale.RATING.column(), TIMES)
            .with(TableColumn.of(COUNT, "checks", "Checks answered", "Jaques respondidos"), SHARE);
    for (Motif reply : REPLIES) {
      for (int band : Scale.RATING.used(byRating)) {
        long all = REPLIES.stream().mapToLong(any -> byRating.at(band, column(any))).sum();
        long count = byRating.at(band, column(reply));
        if (all > 0) {
          table.add(label(reply), Scale.RATING.label(band), count, all, percent(count, all));
        }
      }
    }
    return table;
  }

  private Table byRating() {
    Table table =
        new Table("tactics_by_rating", "Tactics by rating", "Táctica por Elo")
            .noting(
                "Per 1,000 moves, by the mover's rating.",
                "Por 1.000 jugadas, según el Elo de quien mueve.")
            .orSaying(Scale.RATING.absence())
            .drawnAs(View.wide(Shape.MATRIX, "motif", "rating", RATE.id()))
            .with(MOTIF, Scale.RATING.column(), TIMES, MOVES, RATE);
    for (Motif motif : Motif.ALL) {
      for (int band : Scale.RATING.used(byRating)) {
        long count = byRating.at(band, column(motif));
        long moves = byRating.at(band, ANY);
        table.add(label(motif), Scale.RATING.label(band), count, moves, perThousand(count, moves));
      }
    }
    return table;
  }

  private static int column(Motif motif) {
    return Motif.ALL.indexOf(motif);
  }

  private static Label label(Motif motif) {
    return new Label(motif.id(), motif.title());
  }
}
