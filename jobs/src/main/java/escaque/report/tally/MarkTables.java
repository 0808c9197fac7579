package escaque.report.tally;

import static escaque.report.figures.Numbers.perThousand;
import static escaque.report.figures.Numbers.percent;
import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.DECIMAL;
import static escaque.report.figures.TableColumn.Kind.LABEL;
import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.figures.TableColumn.Kind.PERCENT;
import static escaque.report.figures.TableColumn.Kind.TEXT;
import static escaque.report.tally.Columns.GAMES;
import static escaque.report.tally.Columns.MOVES;
import static escaque.report.tally.Columns.RATE;
import static escaque.report.tally.Columns.SHARE;
import static escaque.report.tally.Columns.TIMES;
import static escaque.report.tally.Marks.JUDGEMENTS;

import escaque.analysis.annotation.Judgement;
import escaque.pgn.score.Glyphs;
import escaque.report.figures.Label;
import escaque.report.figures.Numbers;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The tables of the annotations section. */
final class MarkTables {
  /** The move marks from best to worst. */
  private static final List<Integer> NAGS = List.of(3, 1, 5, 6, 2, 4);

  private static final Map<Integer, Phrase> MEANINGS =
      Map.ofEntries(
          meaning(1, "Good move", "Buen movimiento"),
          meaning(2, "Mistake", "Mal movimiento"),
          meaning(3, "Brilliant move", "Muy buen movimiento"),
          meaning(4, "Blunder", "Pésimo movimiento"),
          meaning(5, "Interesting move", "Jugada interesante"),
          meaning(6, "Dubious move", "Jugada dudosa"),
          meaning(7, "Only move (□)", "Jugada única (□)"),
          meaning(8, "Singular move", "Jugada singular"),
          meaning(10, "Equal (=)", "Igualdad (=)"),
          meaning(11, "Equal and quiet (=)", "Igualdad tranquila (=)"),
          meaning(13, "Unclear (∞)", "Posición incierta (∞)"),
          meaning(14, "White is slightly better (+=)", "Ligera ventaja blanca (+=)"),
          meaning(15, "Black is slightly better (=+)", "Ligera ventaja negra (=+)"),
          meaning(16, "White is better (±)", "Ventaja blanca (±)"),
          meaning(17, "Black is better (∓)", "Ventaja negra (∓)"),
          meaning(18, "White is winning (+−)", "Ventaja decisiva blanca (+−)"),
          meaning(19, "Black is winning (−+)", "Ventaja decisiva negra (−+)"),
          meaning(22, "Zugzwang (⨀)", "Zugzwang (⨀)"),
          meaning(32, "Lead in development (⟳)", "Ventaja de desarrollo (⟳)"),
          meaning(36, "Initiative (↑)", "Iniciativa (↑)"),
          meaning(40, "Attack (→)", "Ataque (→)"),
          meaning(44, "Compensation", "Compensación"),
          meaning(132, "Counterplay (⇆)", "Contrajuego (⇆)"),
          meaning(138, "Time trouble (⊕)", "Apuros de tiempo (⊕)"),
          meaning(140, "With the idea (∆)", "Con la idea (∆)"),
          meaning(142, "Better is (⌓)", "Es mejor (⌓)"),
          meaning(Glyphs.NOVELTY, "Novelty", "Novedad"));

  private static final TableColumn GLYPH = TableColumn.of(TEXT, "glyph", "Glyph", "Signo");
  private static final TableColumn MEANING =
      TableColumn.of(TEXT, "meaning", "Meaning", "Significado");
  private static final TableColumn NAG = TableColumn.of(NUMBER, "nag", "NAG", "NAG").hidden();
  private static final TableColumn DERIVED =
      TableColumn.of(LABEL, "derived", "Derived", "Deducido");
  private static final Phrase NO_MARKS =
      new Phrase("No move has a mark such as ! or ?.", "Ninguna jugada lleva un signo como ! o ?.");

  private final Marks marks;
  private final long moves;
  private final long given;

  MarkTables(Marks marks) {
    this.marks = marks;
    moves = marks.breakdowns[0].columnSum(Marks.MOVES);
    given = marks.breakdowns[0].sum() - moves;
  }

  Report.Chapter chapter(long games) {
    List<Table> tables = new ArrayList<>(List.of(headlines(games), glyphs()));
    for (int index = 0; index < Marks.SCALES.size(); index++) {
      tables.add(breakdown(Marks.SCALES.get(index), marks.breakdowns[index]));
    }
    tables.addAll(List.of(derived(), agreement(), kinds(), otherGlyphs()));
    Phrase none =
        new Phrase(
            "No game has glyphs, comments, variations or evaluations.",
            "Ninguna partida tiene signos, comentarios, variantes ni evaluaciones.");
    boolean isEmpty = marks.annotated + marks.evaluated == 0;
    return new Report.Chapter(Section.ANNOTATIONS, tables, isEmpty ? none : null);
  }

  private Table headlines(long games) {
    return new Table("annotations", "Annotations", "Anotaciones")
        .noting(
            "A game is annotated if it has a glyph, a comment in words or a variation. The rates of"
                + " glyphs are per 1,000 moves of the games that have any, each side's move counting as one.",
            "Una partida está anotada si tiene algún signo, comentario o variante. Las tasas de los signos"
                + " son por 1.000 jugadas de las partidas que tienen alguno, contando las de cada bando.")
        .drawnAs(View.wide(Shape.TILES))
        .with(
            TableColumn.of(COUNT, "annotated_games", "Annotated games", "Partidas anotadas"),
            TableColumn.of(PERCENT, "share", "Of all games", "De las partidas"),
            TableColumn.of(COUNT, "games_with_glyphs", "Games with glyphs", "Con signos"),
            TableColumn.of(COUNT, MOVES.id(), "Moves in those", "Jugadas en ellas"),
            TableColumn.of(COUNT, "marks", "Move marks", "Signos de jugada"),
            TableColumn.of(COUNT, "evaluated_games", "Games with evaluations", "Con evaluaciones"))
        .add(
            marks.annotated,
            percent(marks.annotated, games),
            marks.kinds.at(Marks.GLYPHS, 0),
            moves,
            given,
            marks.evaluated);
  }

  private Table glyphs() {
    Table table =
        new Table("glyphs", "Move glyphs", "Signos de las jugadas")
            .orSaying(NO_MARKS)
            .summarising("glyph", "meaning", "count", "share", "per_1000_moves")
            .with(GLYPH, NAG, MEANING, TIMES, SHARE, RATE);
    for (int nag : given == 0 ? List.<Integer>of() : NAGS) {
      long count = marks.glyphs.at(0, nag);
      table.add(
          Glyphs.text(nag),
          nag,
          MEANINGS.get(nag),
          count,
          percent(count, given),
          perThousand(count, moves));
    }
    return table;
  }

  private Table breakdown(Scale scale, Counts counts) {
    Phrase name = scale.column().title();
    String spanish =
        scale.equals(Scale.RATING) ? name.spanish() : name.spanish().toLowerCase(Locale.ROOT);
    boolean isOrdered = !scale.equals(Scale.COLOR) && !scale.equals(Scale.PIECE);
    Table table =
        new Table(
                "glyphs_by_" + scale.id(),
                "Glyphs by " + name.english().toLowerCase(Locale.ROOT),
                "Signos por " + spanish)
            .noting("Per 1,000 moves.", "Por 1.000 jugadas.")
            .orSaying(given == 0 ? NO_MARKS : scale.absence())
            .drawnAs(
                View.half(isOrdered ? Shape.LINES : Shape.COLUMNS, "glyph", scale.id(), RATE.id())
                    .restingOn(MOVES.id()))
            .with(GLYPH, scale.column(), TIMES, MOVES, RATE);
    for (int nag : NAGS.stream().filter(nag -> marks.glyphs.at(0, nag) > 0).toList()) {
      for (int index : scale.used(counts)) {
        long count = counts.at(index, nag);
        long base = counts.at(index, Marks.MOVES);
        table.add(Glyphs.text(nag), scale.label(index), count, base, perThousand(count, base));
      }
    }
    return table;
  }

  private Table derived() {
    Table table =
        new Table(
                "derived_marks",
                "Marks derived from evaluations",
                "Signos deducidos de las evaluaciones")
            .noting(
                "Per 1,000 evaluated moves, by the mover's rating.",
                "Por 1.000 jugadas evaluadas, según el Elo de quien mueve.")
            .orSaying(
                new Phrase(
                    "These games have no evaluations.", "Estas partidas no tienen evaluaciones."))
            .drawnAs(View.half(Shape.LINES, "derived", "rating", RATE.id()).restingOn(MOVES.id()))
            .with(DERIVED, Scale.RATING.column(), TIMES, MOVES, RATE);
    for (int derived = 1; derived <= JUDGEMENTS.size(); derived++) {
      for (int band = 0; band <= Scale.RATING.size(); band++) {
        long count = marks.judgedByRating.at(band, derived);
        long base = marks.judgedByRating.rowSum(band);
        if (base > 0) {
          table.add(
              judgement(derived), Scale.RATING.label(band), count, base, perThousand(count, base));
        }
      }
    }
    return table;
  }

  private Table agreement() {
    Table table =
        new Table(
                "given_and_derived",
                "Given marks against derived ones",
                "Signos dados frente a deducidos")
            .noting(
                "Moves by what the evaluations say (rows) and the mark in the score (columns).",
                "Jugadas según lo que dicen las evaluaciones (filas) y el signo anotado (columnas).")
            .orSaying(
                new Phrase(
                    "No game has both move marks and evaluations.",
                    "Ninguna partida tiene a la vez signos y evaluaciones."))
            .drawnAs(View.half(Shape.MATRIX, "derived", "given", MOVES.id()))
            .with(DERIVED, TableColumn.of(LABEL, "given", "Given", "Dado"), MOVES);
    for (int derived = 0; derived <= JUDGEMENTS.size() && marks.agreement.sum() > 0; derived++) {
      table.add(
          judgement(derived), Label.of("none", "None", "Ninguno"), marks.agreement.at(derived, 0));
      for (int nag : NAGS) {
        table.add(judgement(derived), Label.of(Glyphs.text(nag)), marks.agreement.at(derived, nag));
      }
    }
    return table;
  }

  private Table kinds() {
    Table table =
        new Table("comments_and_variations", "Comments and variations", "Comentarios y variantes")
            .with(
                TableColumn.of(LABEL, "kind", "Kind", "Tipo"),
                GAMES,
                TableColumn.of(PERCENT, "share", "Of annotated games", "De las anotadas"),
                TableColumn.of(COUNT, "count", "In all", "En total"),
                TableColumn.of(DECIMAL, "per_game", "Per annotated game", "Por partida anotada"));
    List<Label> kinds =
        List.of(
            Label.of("glyphs", "Glyphs", "Signos"),
            Label.of("comments", "Comments", "Comentarios"),
            Label.of("variations", "Variations", "Variantes"));
    for (int kind = 0; kind < kinds.size() && marks.annotated > 0; kind++) {
      long games = marks.kinds.at(kind, 0);
      long count = marks.kinds.at(kind, 1);
      table.add(
          kinds.get(kind),
          games,
          percent(games, marks.annotated),
          count,
          Numbers.ratio(count, marks.annotated));
    }
    return table;
  }

  private Table otherGlyphs() {
    Table table =
        new Table("other_glyphs", "Other glyphs", "Otros signos")
            .orSaying(new Phrase("There are no other glyphs.", "No hay otros signos."))
            .with(GLYPH, NAG, MEANING, TIMES, RATE);
    for (int nag : Counts.ranked(Glyphs.MAX_NAG + 1, marks.glyphs::columnSum)) {
      long count = marks.glyphs.at(0, nag);
      if (!Glyphs.isMoveMark(nag)) {
        table.add(Glyphs.text(nag), nag, MEANINGS.get(nag), count, perThousand(count, moves));
      }
    }
    return table;
  }

  private static Label judgement(int derived) {
    if (derived == 0) {
      return Label.of("none", "Sound", "Correcta");
    }
    Judgement judgement = JUDGEMENTS.get(derived - 1);
    return new Label(
        judgement.id(),
        Phrase.of("{0} {1}", "{0} {1}", judgement.title(), Glyphs.text(judgement.nag())));
  }

  private static Map.Entry<Integer, Phrase> meaning(int nag, String english, String spanish) {
    return Map.entry(nag, new Phrase(english, spanish));
  }
}
