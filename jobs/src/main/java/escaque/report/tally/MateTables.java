package escaque.report.tally;

import static escaque.report.figures.Numbers.percent;
import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.LABEL;
import static escaque.report.figures.TableColumn.Kind.PERCENT;
import static escaque.report.figures.TableColumn.Kind.TEXT;
import static escaque.report.tally.Columns.GAMES;
import static escaque.report.tally.Columns.OUT_OF;
import static escaque.report.tally.Columns.SHARE;
import static escaque.report.tally.Mates.ANY;
import static escaque.report.tally.Mates.PATTERNS;

import escaque.analysis.mate.MatePattern;
import escaque.analysis.mate.MatePatterns;
import escaque.report.figures.Label;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.rules.Color;
import escaque.rules.Square;
import escaque.text.Phrase;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tables of the mates section. */
final class MateTables {
  static final TableColumn PATTERN = TableColumn.of(LABEL, "pattern", "Mate", "Mate");
  private static final TableColumn MATES = TableColumn.of(COUNT, "mates", "Mates", "Mates");

  private static final List<String> CLASSICS =
      List.of(
          "scholar",
          "fool",
          "legal",
          "tonto",
          "smothered",
          "philidor",
          "backRank",
          "kq",
          "kr",
          "rr",
          "krr");

  private final Mates mates;
  private final Background background;
  private final long total;

  /** The patterns that occur: the commonest main names first. */
  private final List<Integer> patterns;

  MateTables(Mates mates, Background background) {
    this.mates = mates;
    this.background = background;
    total = mates.byWinner.columnSum(ANY);
    patterns =
        Counts.ranked(PATTERNS, mates.byWinner::columnSum).stream()
            .sorted(Comparator.comparingLong(pattern -> -mates.mainNames.at(0, pattern)))
            .toList();
  }

  Report.Chapter chapter() {
    MateGames games = new MateGames(mates, background);
    List<Table> tables =
        List.of(
            headlines(),
            patterns(),
            classics(),
            games.examples(patterns),
            pieces(),
            squares(),
            games.traps(),
            games.miniatures(),
            spread("Mates by rating", "Mates por Elo", mates.byRating, Scale.RATING),
            spread("Mates by speed", "Mates por ritmo", mates.bySpeed, Scale.SPEED),
            byOpening());
    Phrase none = new Phrase("No game ends in mate.", "Ninguna partida termina en mate.");
    return new Report.Chapter(Section.MATES, tables, total == 0 ? none : null);
  }

  private Table headlines() {
    boolean isForPlayer = background.viewpoint().isForPlayer();
    return new Table("mates", "Mates", "Mates")
        .drawnAs(View.wide(Shape.TILES))
        .summarising("mates", "share", "miniatures")
        .with(
            MATES,
            TableColumn.of(PERCENT, "share", "Of all games", "De las partidas"),
            isForPlayer
                ? TableColumn.of(COUNT, "given", "Given", "Dados")
                : TableColumn.of(COUNT, "given", "Given by White", "Dados por las blancas"),
            isForPlayer
                ? TableColumn.of(COUNT, "suffered", "Suffered", "Recibidos")
                : TableColumn.of(COUNT, "suffered", "Given by Black", "Dados por las negras"),
            TableColumn.of(COUNT, "patterns", "Patterns found", "Patrones hallados"),
            TableColumn.of(COUNT, "unnamed", "With no name", "Sin nombre"),
            TableColumn.of(COUNT, "miniatures", "Miniatures", "Miniaturas"))
        .add(
            total,
            percent(total, background.totals().counted()),
            mates.byWinner.at(1, ANY),
            mates.byWinner.at(0, ANY),
            patterns.size(),
            total - mates.mainNames.sum(),
            mates.miniatureCount);
  }

  private Table patterns() {
    boolean isForPlayer = background.viewpoint().isForPlayer();
    Table table =
        new Table("mate_patterns", "Mate patterns", "Patrones de mate")
            .noting(
                "A mate can carry several names. The patterns that are most often the main name"
                    + " come first. Step through each example with the buttons or the arrow keys.",
                "Un mate puede llevar varios nombres. Van primero los que más veces son el nombre"
                    + " principal. Recorre cada ejemplo con los botones o con las flechas.")
            .orSaying(new Phrase("No mate has a name.", "Ningún mate tiene nombre."))
            .drawnAs(View.wide(Shape.GALLERY, "mate_examples"))
            .summarising("pattern", "main_name", "mates", "share")
            .with(
                PATTERN,
                TableColumn.of(COUNT, "main_name", "As main name", "Como principal"),
                MATES,
                SHARE,
                TableColumn.of(COUNT, "given", "Given", "Dados"),
                TableColumn.of(COUNT, "suffered", "Suffered", "Recibidos"),
                Columns.DEFINITION.hidden());
    for (int pattern : patterns) {
      long count = mates.byWinner.columnSum(pattern);
      table.add(
          label(pattern),
          mates.mainNames.at(0, pattern),
          count,
          percent(count, total),
          isForPlayer ? mates.byWinner.at(1, pattern) : null,
          isForPlayer ? mates.byWinner.at(0, pattern) : null,
          MatePatterns.ALL.get(pattern).definition());
    }
    return table;
  }

  private Table classics() {
    Table table =
        new Table(
                "classic_mates",
                "The mates that beginners learn first",
                "Mates clásicos y elementales")
            .orSaying(new Phrase("None occurs.", "No aparece ninguno."))
            .drawnAs(View.half(Shape.NONE))
            .summarising("pattern", "mates", "share")
            .with(PATTERN, MATES, SHARE);
    for (int pattern : Counts.ranked(PATTERNS, mates.byWinner::columnSum)) {
      long count = mates.byWinner.columnSum(pattern);
      if (CLASSICS.contains(MatePatterns.ALL.get(pattern).id())) {
        table.add(label(pattern), count, percent(count, total));
      }
    }
    return table;
  }

  private Table pieces() {
    Table table =
        new Table("mating_pieces", "The mating piece", "La pieza que da mate")
            .drawnAs(View.half(Shape.COLUMNS, "piece", "share"))
            .with(Scale.PIECE.column(), MATES, SHARE);
    for (int piece : Counts.ranked(Scale.PIECE.size(), mates.pieces::rowSum)) {
      long count = mates.pieces.rowSum(piece);
      table.add(Scale.PIECE.label(piece), count, percent(count, total));
    }
    return table;
  }

  private Table squares() {
    Table table =
        new Table("king_squares", "Where the king is mated", "Dónde recibe mate el rey")
            .drawnAs(View.half(Shape.HEAT_MAP, "square", "share"))
            .with(
                TableColumn.of(TEXT, "square", "Square", "Casilla"),
                MATES,
                SHARE,
                TableColumn.of(COUNT, "white_king", "White king", "Rey blanco"),
                TableColumn.of(COUNT, "black_king", "Black king", "Rey negro"));
    for (int square : Counts.ranked(64, mates.squares::rowSum)) {
      long count = mates.squares.rowSum(square);
      table.add(
          Square.name(square),
          count,
          percent(count, total),
          mates.squares.at(square, Color.WHITE),
          mates.squares.at(square, Color.BLACK));
    }
    return table;
  }

  private Table spread(String english, String spanish, Counts counts, Scale scale) {
    Table table =
        new Table("mates_by_" + scale.id(), english, spanish)
            .noting(
                "Each pattern's share of the mates in a column.",
                "Porcentaje de cada patrón en los mates de la columna.")
            .orSaying(scale.absence())
            .drawnAs(View.wide(Shape.MATRIX, "pattern", scale.id(), "share"))
            .with(PATTERN, scale.column(), MATES, OUT_OF, SHARE);
    for (int pattern : patterns) {
      for (int index : scale.used(counts)) {
        long count = counts.at(index, pattern);
        long all = counts.at(index, ANY);
        table.add(label(pattern), scale.label(index), count, all, percent(count, all));
      }
    }
    return table;
  }

  private Table byOpening() {
    Viewpoint viewpoint = background.viewpoint();
    Table table =
        new Table(
                "mates_by_opening",
                "Which openings lead to which mates",
                "Qué aperturas llevan a qué mates")
            .noting(
                "Each pattern's share of the mates after an opening.",
                "Porcentaje de cada patrón en los mates que siguen a una apertura.")
            .orSaying(
                new Phrase(
                    "No mate follows a named opening.",
                    "Ningún mate sigue a una apertura con nombre."))
            .drawnAs(View.wide(Shape.CROSS_TABLE, "opening", "pattern", "share"))
            .with(viewpoint.familyColumns())
            .with(PATTERN, MATES, OUT_OF, SHARE, GAMES.hidden());
    List<Map.Entry<Family, Counts>> families =
        mates.byFamily.entrySet().stream()
            .sorted(Map.Entry.comparingByKey(Family.ORDER))
            .sorted(Comparator.comparingLong(family -> -family.getValue().at(0, ANY)))
            .toList();
    for (Map.Entry<Family, Counts> family : families) {
      long all = family.getValue().at(0, ANY);
      long games = mates.familyGames.of(family.getKey()).games();
      for (int pattern : patterns) {
        long count = family.getValue().at(0, pattern);
        if (count > 0) {
          table.add(
              viewpoint.cells(family.getKey()),
              label(pattern),
              count,
              all,
              percent(count, all),
              games);
        }
      }
    }
    return table;
  }

  /** Null for a number past the last pattern, which a mate with no name has. */
  static @Nullable Label label(int index) {
    if (index >= PATTERNS) {
      return null;
    }
    MatePattern pattern = MatePatterns.ALL.get(index);
    return new Label(pattern.id(), pattern.title());
  }
}
