package escaque.report.annotations;

import static escaque.report.figures.Numbers.percent;
import static escaque.report.figures.SharedColumns.GAMES;
import static escaque.report.figures.SharedColumns.HALF_MOVES;
import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.DECIMAL;
import static escaque.report.figures.TableColumn.Kind.LABEL;
import static escaque.report.figures.TableColumn.Kind.PERCENT;

import escaque.report.counter.CountGrid;
import escaque.report.counter.Sum;
import escaque.report.figures.Label;
import escaque.report.figures.Numbers;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.report.game.GameNotes;
import escaque.report.game.ReportedGame;
import escaque.report.section.ReportContext;
import escaque.report.section.SectionCounters;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/**
 * The counters of the annotations section.
 *
 * @param kinds for glyphs, comments and variations: the games that have any, and how many there are
 */
public record AnnotationCounters(
    GlyphCounters glyphs, ErrorCounters errors, CountGrid kinds, Sum annotated, Sum evaluated)
    implements SectionCounters {
  private static final List<Label> KINDS =
      List.of(
          Label.of("glyphs", "Glyphs", "Signos"),
          Label.of("comments", "Comments", "Comentarios"),
          Label.of("variations", "Variations", "Variantes"));

  public AnnotationCounters() {
    this(
        new GlyphCounters(),
        new ErrorCounters(),
        new CountGrid(KINDS.size(), 2),
        new Sum(),
        new Sum());
  }

  @Override
  public void add(ReportedGame game) {
    GameNotes notes = game.notes();
    int written = notes.glyphs() == 0 ? 0 : glyphs.add(game);
    if (written + notes.comments() + notes.variations() > 0) {
      annotated.add(1);
      int[] counts = {written, notes.comments(), notes.variations()};
      for (int kind = 0; kind < counts.length; kind++) {
        kinds.add(kind, 0, Integer.signum(counts[kind]));
        kinds.add(kind, 1, counts[kind]);
      }
    }
    if (notes.hasEvals()) {
      evaluated.add(1);
      errors.add(game);
    }
  }

  @Override
  public Report.Chapter chapter(ReportContext context) {
    GlyphTables glyphTables = new GlyphTables(glyphs, context.viewpoint());
    ErrorTables errorTables = new ErrorTables(errors, context.viewpoint());
    List<Table> tables = new ArrayList<>(List.of(headlines(context)));
    tables.addAll(errorTables.rates());
    tables.addAll(glyphTables.marks());
    tables.addAll(List.of(errorTables.agreement(), kindTable(), glyphTables.others()));
    Phrase none =
        new Phrase(
            "No game has glyphs, comments, variations or evaluations.",
            "Ninguna partida tiene signos, comentarios, variantes ni evaluaciones.");
    boolean isEmpty = annotated.value() + evaluated.value() == 0;
    return new Report.Chapter(Section.ANNOTATIONS, tables, isEmpty ? none : null);
  }

  private Table headlines(ReportContext context) {
    return new Table("annotations", "Annotations", "Anotaciones")
        .noting(
            "A game is annotated if it has a comment in words, a variation or a glyph that a person wrote. The rates of"
                + " glyphs are per 1,000 moves of the games that have any, each side's move counting as one.",
            "Una partida está anotada si tiene algún comentario, variante o signo escrito por una persona. Las tasas de los signos"
                + " son por 1.000 jugadas de las partidas que tienen alguno, contando las de cada bando.")
        .drawnAs(View.wide(Shape.TILES))
        .with(
            TableColumn.of(COUNT, "annotated_games", "Annotated games", "Partidas anotadas"),
            TableColumn.of(PERCENT, "share", "Of all games", "De las partidas"),
            TableColumn.of(COUNT, "games_with_glyphs", "Games with glyphs", "Con signos"),
            TableColumn.of(COUNT, HALF_MOVES.id(), "Moves in those", "Jugadas en ellas"),
            TableColumn.of(COUNT, "marks", "Marks by people", "Signos de personas"),
            TableColumn.of(
                COUNT, "machine_marks", "Marks by Lichess's engine", "Signos del motor de Lichess"),
            TableColumn.of(COUNT, "evaluated_games", "Games with evaluations", "Con evaluaciones"))
        .add(
            annotated.value(),
            percent(annotated.value(), context.totals().counted()),
            kinds.at(0, 0),
            glyphs.moves(ReportedGame.OWN),
            glyphs.marks(ReportedGame.OWN),
            glyphs.byMachine().columnSum(ReportedGame.OWN),
            evaluated.value());
  }

  private Table kindTable() {
    Table table =
        new Table("comments_and_variations", "Comments and variations", "Comentarios y variantes")
            .orSaying(new Phrase("No game is annotated.", "Ninguna partida está anotada."))
            .with(
                TableColumn.of(LABEL, "kind", "Kind", "Tipo"),
                GAMES,
                TableColumn.of(PERCENT, "share", "Of annotated games", "De las anotadas"),
                TableColumn.of(COUNT, "count", "In all", "En total"),
                TableColumn.of(DECIMAL, "per_game", "Per annotated game", "Por partida anotada"));
    for (int kind = 0; kind < KINDS.size() && annotated.value() > 0; kind++) {
      table.add(
          KINDS.get(kind),
          kinds.at(kind, 0),
          percent(kinds.at(kind, 0), annotated.value()),
          kinds.at(kind, 1),
          Numbers.ratio(kinds.at(kind, 1), annotated.value()));
    }
    return table;
  }
}
