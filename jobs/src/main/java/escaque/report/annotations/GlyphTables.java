package escaque.report.annotations;

import static escaque.report.figures.Numbers.perThousand;
import static escaque.report.figures.Numbers.percent;
import static escaque.report.figures.SharedColumns.HALF_MOVES;
import static escaque.report.figures.SharedColumns.RATE;
import static escaque.report.figures.SharedColumns.SHARE;
import static escaque.report.figures.SharedColumns.TIMES;
import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.figures.TableColumn.Kind.TEXT;
import static escaque.report.game.ReportedGame.OPPONENT;
import static escaque.report.game.ReportedGame.OWN;

import escaque.pgn.score.Glyphs;
import escaque.report.counter.CountGrid;
import escaque.report.figures.SharedColumns;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.report.game.Scale;
import escaque.report.section.Viewpoint;
import escaque.text.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables of glyphs. */
record GlyphTables(GlyphCounters glyphs, Viewpoint viewpoint) {
  private static final TableColumn GLYPH = TableColumn.of(TEXT, "glyph", "Glyph", "Signo");
  private static final List<TableColumn> NAME =
      List.of(
          GLYPH,
          TableColumn.of(NUMBER, "nag", "NAG", "NAG").hidden(),
          TableColumn.of(TEXT, "meaning", "Meaning", "Significado"));
  private static final Phrase NO_MARKS =
      new Phrase(
          "No person has given a move a mark such as ! or ?.",
          "Ninguna persona ha puesto a una jugada un signo como ! o ?.");

  /** The move marks, and their breakdowns if people wrote any. */
  List<Table> marks() {
    return List.of(
        byPeople(),
        byMachine(),
        breakdown(Scale.COLOR, glyphs.byColor(), Shape.COLUMNS),
        breakdown(Scale.PIECE, glyphs.byPiece(), Shape.COLUMNS),
        breakdown(Scale.MOVE_NUMBER, glyphs.byMoveNumber(), Shape.LINES),
        breakdown(Scale.RATING, glyphs.byRating(), Shape.LINES),
        breakdown(Scale.TIME_LEFT, glyphs.byTimeLeft(), Shape.LINES));
  }

  Table others() {
    Table table =
        new Table("other_glyphs", "Other glyphs", "Otros signos")
            .orSaying(new Phrase("There are no other glyphs.", "No hay otros signos."))
            .with(NAME)
            .with(TIMES, RATE, SharedColumns.BY_OPPONENTS);
    CountGrid counts = glyphs.byPeople();
    for (int nag : CountGrid.ranked(Glyphs.MAX_NAG + 1, counts::rowSum)) {
      if (!Glyphs.isMoveMark(nag)) {
        table.add(
            name(nag),
            counts.at(nag, OWN),
            perThousand(counts.at(nag, OWN), glyphs.moves(OWN)),
            viewpoint.ifForPlayer(counts.at(nag, OPPONENT)));
        table.leadingTo(glyphs.links(nag));
      }
    }
    return viewpoint.ofOwnMoves(table);
  }

  private Table byPeople() {
    Table table =
        new Table("glyphs", "Move glyphs", "Signos de las jugadas")
            .orSaying(NO_MARKS)
            .summarising("glyph", "meaning", "count", "share", "per_1000_moves")
            .with(NAME)
            .with(TIMES, SHARE, RATE, SharedColumns.BY_OPPONENTS);
    if (glyphs.marks(OWN) + glyphs.marks(OPPONENT) > 0) {
      for (int nag : GlyphCounters.MARKS) {
        long count = glyphs.byPeople().at(nag, OWN);
        table.add(
            name(nag),
            count,
            percent(count, glyphs.marks(OWN)),
            perThousand(count, glyphs.moves(OWN)),
            viewpoint.ifForPlayer(glyphs.byPeople().at(nag, OPPONENT)));
        table.leadingTo(glyphs.links(nag));
      }
    }
    return viewpoint.ofOwnMoves(table);
  }

  private Table byMachine() {
    CountGrid counts = glyphs.byMachine();
    Table table =
        new Table("machine_marks", "Marks by Lichess's engine", "Signos del motor de Lichess")
            .noting(
                "Its computer analysis wrote these, so the other tables of glyphs leave them out.",
                "Los escribió su análisis automático, así que las demás tablas de signos no los cuentan.")
            .drawnAs(View.half(counts.sum() == 0 ? Shape.NONE : Shape.TABLE))
            .with(NAME)
            .with(TIMES, SHARE, SharedColumns.BY_OPPONENTS);
    for (int nag : GlyphCounters.MARKS.stream().filter(any -> counts.rowSum(any) > 0).toList()) {
      table.add(
          name(nag),
          counts.at(nag, OWN),
          percent(counts.at(nag, OWN), counts.columnSum(OWN)),
          viewpoint.ifForPlayer(counts.at(nag, OPPONENT)));
    }
    return viewpoint.ofOwnMoves(table);
  }

  private Table breakdown(Scale scale, MoveBreakdown counts, Shape shape) {
    Table table =
        new Table("glyphs_by_" + scale.id(), scale.title("Glyphs", "Signos"))
            .noting("Per 1,000 moves.", "Por 1.000 jugadas.")
            .orSaying(
                Phrase.of(
                    "Only games with glyphs by people count here. {0}",
                    "Aquí solo cuentan las partidas con signos de personas. {0}", scale.absence()))
            .drawnAs(
                View.half(
                        glyphs.marks(OWN) == 0 ? Shape.NONE : shape, "glyph", scale.id(), RATE.id())
                    .restingOn(HALF_MOVES.id()))
            .with(GLYPH, scale.column())
            .with(Viewpoint.RATE_COLUMNS);
    for (int nag : GlyphCounters.MARKS) {
      if (counts.own().columnSum(nag) > 0) {
        for (int index : counts.own().usedClasses()) {
          table.add(Glyphs.text(nag), scale.label(index), counts.rates(index, nag, viewpoint));
        }
      }
    }
    return scale.noteUnknown(
        viewpoint.ofOwnMoves(table),
        HALF_MOVES,
        counts.own().at(scale.size(), MoveBreakdown.MOVES));
  }

  private static @Nullable Object[] name(int nag) {
    return new @Nullable Object[] {Glyphs.text(nag), nag, GlyphMeanings.of(nag)};
  }
}
