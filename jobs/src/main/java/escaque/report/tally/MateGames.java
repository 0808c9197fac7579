package escaque.report.tally;

import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.tally.Columns.GAMES;
import static escaque.report.tally.MateTables.PATTERN;
import static escaque.report.tally.MateTables.label;

import escaque.analysis.opening.OpeningFamilies;
import escaque.report.figures.Line;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.report.figures.View;
import escaque.report.figures.View.Shape;
import escaque.rules.Position;
import escaque.text.Phrase;
import java.util.List;

/** The tables of the mates section that hold games to play through. */
record MateGames(Mates mates, Background background) {
  Table examples(List<Integer> patterns) {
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

  Table traps() {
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
            .with(Columns.SCORE_SHEET, TableColumn.of(COUNT, "players", "Players", "Jugadores"))
            .with(GAMES, PATTERN);
    for (Trap trap : background.traps()) {
      Line line = new Line(Position.initial(), trap.moves());
      table.add(line, trap.players(), trap.games(), label(trap.pattern()));
    }
    return table;
  }

  Table miniatures() {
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
            .with(
                Columns.OPENING_NAME, TableColumn.of(NUMBER, "length", "Moves", "Jugadas"), PATTERN)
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
}
