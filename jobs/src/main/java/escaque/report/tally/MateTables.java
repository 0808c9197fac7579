package escaque.report.tally;

import static escaque.report.figures.Column.Kind.COUNT;
import static escaque.report.figures.Column.Kind.LABEL;
import static escaque.report.figures.Column.Kind.NUMBER;
import static escaque.report.figures.Column.Kind.PERCENT;
import static escaque.report.figures.Column.Kind.TEXT;
import static escaque.report.figures.Numbers.percent;
import static escaque.report.tally.Columns.GAMES;
import static escaque.report.tally.Columns.OUT_OF;
import static escaque.report.tally.Columns.SHARE;
import static escaque.report.tally.Mates.ANY;
import static escaque.report.tally.Mates.PATTERNS;

import escaque.analysis.mate.MatePattern;
import escaque.analysis.mate.MatePatterns;
import escaque.analysis.opening.OpeningFamilies;
import escaque.report.figures.Column;
import escaque.report.figures.Label;
import escaque.report.figures.Line;
import escaque.report.figures.Report;
import escaque.report.figures.Section;
import escaque.report.figures.Table;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.rules.Color;
import escaque.rules.Position;
import escaque.rules.Square;
import escaque.text.Phrase;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tables of the mates section. */
final class MateTables {
  private static final Column PATTERN = Column.of(LABEL, "pattern", "Mate", "Mate");
  private static final Column MATES = Column.of(COUNT, "mates", "Mates", "Mates");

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
    List<Table> tables =
        List.of(
            headlines(),
            patterns(),
            classics(),
            examples(),
            pieces(),
            squares(),
            traps(),
            miniatures(),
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
            Column.of(PERCENT, "share", "Of all games", "De las partidas"),
            isForPlayer
                ? Column.of(COUNT, "given", "Given", "Dados")
                : Column.of(COUNT, "given", "Given by White", "Dados por las blancas"),
            isForPlayer
                ? Column.of(COUNT, "suffered", "Suffered", "Recibidos")
                : Column.of(COUNT, "suffered", "Given by Black", "Dados por las negras"),
            Column.of(COUNT, "patterns", "Patterns found", "Patrones hallados"),
            Column.of(COUNT, "unnamed", "With no name", "Sin nombre"),
            Column.of(COUNT, "miniatures", "Miniatures", "Miniaturas"))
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
                Column.of(COUNT, "main_name", "As main name", "Como principal"),
                MATES,
                SHARE,
                Column.of(COUNT, "given", "Given", "Dados"),
                Column.of(COUNT, "suffered", "Suffered", "Recibidos"),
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

  private Table examples() {
    Table table =
        new Table("mate_examples", "Examples", "Ejemplos")
            .drawnAs(View.wide(Shape.NONE))
            .with(PATTERN)
            .with(Example.COLUMNS);
    for (int pattern : patterns) {
      for (Example game : mates.examples.get(pattern).items()) {
        table.add(label(pattern), game.cells(background));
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
                Column.of(TEXT, "square", "Square", "Casilla"),
                MATES,
                SHARE,
                Column.of(COUNT, "white_king", "White king", "Rey blanco"),
                Column.of(COUNT, "black_king", "Black king", "Rey negro"));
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

  private Table traps() {
    Table table =
        new Table("traps", "Traps", "Celadas")
            .noting(
                "The mates within {0} moves that the most players fell into, move for move.",
                "Los mates en {0} jugadas o menos en los que más jugadores cayeron, jugada por"
                    + " jugada.",
                Trap.MAX_MOVES)
            .orSaying(
                Phrase.of(
                    "No two players were mated by the same moves within {0} moves.",
                    "No hay dos jugadores que recibieran el mismo mate en {0} jugadas o menos.",
                    Trap.MAX_MOVES))
            .drawnAs(View.wide(Shape.GAMES, "moves", "players", "games", "pattern"))
            .with(Columns.SCORE_SHEET, Column.of(COUNT, "players", "Players", "Jugadores"))
            .with(GAMES, PATTERN);
    for (Trap trap : background.traps()) {
      Line line = new Line(Position.initial(), trap.moves());
      table.add(line, trap.players(), trap.games(), label(trap.pattern()));
    }
    return table;
  }

  private Table miniatures() {
    Table table =
        new Table("miniatures", "Miniatures that end in mate", "Miniaturas que terminan en mate")
            .noting(
                "Mates within 25 moves, between the strongest players first.",
                "Mates en 25 jugadas o menos; primero, los de los jugadores más fuertes.")
            .orSaying(
                new Phrase(
                    "No game is mated within 25 moves.",
                    "Ninguna partida llega al mate en 25 jugadas."))
            .drawnAs(View.wide(Shape.GAMES, "opening", "length", "pattern"))
            .with(Columns.OPENING_NAME, Column.of(NUMBER, "length", "Moves", "Jugadas"), PATTERN)
            .with(Example.COLUMNS);
    for (Mates.Miniature miniature : mates.miniatures.items()) {
      Family family = miniature.family();
      table.add(
          family == null
              ? new Phrase("Unnamed opening", "Apertura sin nombre")
              : background.viewpoint().qualified(OpeningFamilies.title(family.name()), family),
          miniature.length(),
          label(miniature.pattern()),
          miniature.game().cells(background));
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
  private static @Nullable Label label(int index) {
    if (index >= PATTERNS) {
      return null;
    }
    MatePattern pattern = MatePatterns.ALL.get(index);
    return new Label(pattern.id(), pattern.title());
  }
}
