package escaque.report.annotations;

import static escaque.report.annotations.ErrorCounters.JUDGEMENTS;
import static escaque.report.figures.SharedColumns.DERIVED;
import static escaque.report.figures.SharedColumns.HALF_MOVES;
import static escaque.report.figures.SharedColumns.RATE;
import static escaque.report.figures.TableColumn.Kind.LABEL;

import escaque.analysis.annotation.Judgement;
import escaque.pgn.score.Glyphs;
import escaque.report.counter.CountGrid;
import escaque.report.counter.GameList;
import escaque.report.figures.Label;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.report.game.Scale;
import escaque.report.section.Viewpoint;
import escaque.text.Phrase;
import java.util.List;

/** The tables of the errors that evaluations show, whatever marks the scores give. */
record ErrorTables(ErrorCounters errors, Viewpoint viewpoint) {

  List<Table> rates() {
    return List.of(
        fill(table("errors_by_phase", Scale.PHASE), Scale.PHASE, errors.byPhase())
            .drawnAs(View.wide(Shape.TABLE)),
        fill(table("errors_by_time_left", Scale.TIME_LEFT), Scale.TIME_LEFT, errors.byTimeLeft()),
        fill(table("derived_marks", Scale.RATING), Scale.RATING, errors.byRating()));
  }

  Table agreement() {
    Table table =
        new Table(
                "given_and_derived",
                "Given marks against derived ones",
                "Signos dados frente a deducidos")
            .noting(
                "Moves by what the evaluations say (rows) and the mark that a person gave (columns).",
                "Jugadas según lo que dicen las evaluaciones (filas) y el signo que puso una persona (columnas).")
            .orSaying(
                new Phrase(
                    "No game has both evaluations and marks by people.",
                    "Ninguna partida tiene a la vez evaluaciones y signos de personas."))
            .drawnAs(View.half(Shape.MATRIX, "derived", "given", HALF_MOVES.id()))
            .with(TableColumn.of(LABEL, "derived", "Derived", "Deducido"))
            .with(TableColumn.of(LABEL, "given", "Given", "Dado"), HALF_MOVES);
    CountGrid agreement = errors.agreement();
    for (int kind = 0; kind <= JUDGEMENTS.size() && agreement.sum() > 0; kind++) {
      table.add(label(kind), Label.of("none", "None", "Ninguno"), agreement.at(kind, 0));
      for (int nag : GlyphCounters.MARKS) {
        table.add(label(kind), Label.of(Glyphs.text(nag)), agreement.at(kind, nag));
      }
    }
    return viewpoint.ofOwnMoves(table);
  }

  private Table table(String id, Scale scale) {
    return new Table(id, scale.title("Errors", "Errores"))
        .noting(
            "Derived from the evaluations, per 1,000 evaluated moves.",
            "Deducidos de las evaluaciones, por cada 1.000 jugadas evaluadas.")
        .orSaying(
            errors.byPhase().own().sum() > 0
                ? scale.absence()
                : new Phrase(
                    "These games have no evaluations.", "Estas partidas no tienen evaluaciones."))
        .drawnAs(
            View.half(Shape.LINES, "derived", scale.id(), RATE.id()).restingOn(HALF_MOVES.id()))
        .with(DERIVED, scale.column())
        .with(Viewpoint.RATE_COLUMNS);
  }

  private Table fill(Table table, Scale scale, MoveBreakdown counts) {
    for (int kind = JUDGEMENTS.size(); kind > 0; kind--) {
      for (int index = 0; index <= scale.size(); index++) {
        // Engine matches have evaluations and no ratings, and would otherwise show nothing here.
        boolean isListed = index < scale.size() || scale.equals(Scale.RATING);
        if (isListed && counts.own().rowSum(index) > 0) {
          table.add(label(kind), scale.label(index), counts.rates(index, kind, viewpoint));
          if (scale.equals(Scale.PHASE)) {
            table.leadingTo(
                errors
                    .games()
                    .atOr(new ErrorCounters.PhaseError(index, kind), GameList::new)
                    .links());
          }
        }
      }
    }
    viewpoint.ofOwnMoves(table);
    return scale.equals(Scale.RATING)
        ? table
        : scale.noteUnknown(table, HALF_MOVES, counts.own().at(scale.size(), MoveBreakdown.MOVES));
  }

  private static Label label(int kind) {
    if (kind == 0) {
      return Label.of("none", "Sound", "Correcta");
    }
    Judgement judgement = JUDGEMENTS.get(kind - 1);
    return new Label(
        judgement.id(),
        Phrase.of("{0} {1}", "{0} {1}", judgement.title(), Glyphs.text(judgement.nag())));
  }
}
