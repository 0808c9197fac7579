package escaque.report.output;

import escaque.report.figures.Label;
import escaque.report.figures.Line;
import escaque.report.figures.Table;
import escaque.rules.Fen;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.rules.San;
import escaque.rules.Square;
import escaque.text.Language;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Positions for the page's script, which knows no rules. A board is 64 letters from a1, with a dot
 * for an empty square. A step is a move's text, the squares that it changes (as in {@code e2.e4P}),
 * its origin, its target and the square of a king in check, or -1.
 */
final class Boards {
  private static final int SQUARES = 64;

  private Boards() {}

  /** The first board, the side to move last, and a step with its number for each move. */
  static String game(Line line, Language language) {
    Position position = line.start().copy();
    String first = board(position);
    List<Object> steps = new ArrayList<>();
    for (String san : line.sans(Language.EN)) {
      steps.add(List.of(line.numberAt(steps.size()), step(position, san, language)));
    }
    return JsonFile.compact(List.of(first, position.turn() ^ 1, steps));
  }

  /**
   * The first board, and for each position the player's colour, its code, name, results and moves,
   * and whether to flip the board. A move is its step, the number of the position that it leads to,
   * its results and the mean rating.
   */
  static String explorer(Table positions, Table moves, Cells cells) {
    List<List<Object>> exits = new ArrayList<>();
    List<Object> nodes = new ArrayList<>();
    List<Position> boards = new ArrayList<>();
    for (Table.Row row : positions.rows()) {
      exits.add(new ArrayList<>());
      boards.add(Fen.parse(cells.words(row.at("fen"))));
      nodes.add(
          List.of(
              cells.words(row.at("color")),
              cells.words(row.at("eco")),
              cells.words(row.at("opening")),
              results(row),
              exits.get(exits.size() - 1),
              row.at("color") instanceof Label color && color.id().equals("black")));
    }
    for (Table.Row row : moves.rows()) {
      int from = (int) row.number(moves.indexOf("position")) - 1;
      Line move = (Line) Objects.requireNonNull(row.at("move"));
      List<Object> step = step(boards.get(from).copy(), move.moves(), cells.language());
      exits
          .get(from)
          .add(Arrays.asList(step, row.at("leads_to"), results(row), row.at("mean_rating")));
    }
    return JsonFile.compact(List.of(board(Position.initial()), nodes));
  }

  private static List<?> results(Table.Row row) {
    return Arrays.asList(row.at("games"), row.at("wins"), row.at("draws"), row.at("losses"));
  }

  private static List<Object> step(Position position, String san, Language language) {
    String before = board(position);
    int move = San.parse(position, san);
    position.play(move);
    String after = board(position);
    StringBuilder changes = new StringBuilder();
    for (int square = 0; square < SQUARES; square++) {
      if (before.charAt(square) != after.charAt(square)) {
        changes.append(Square.name(square)).append(after.charAt(square));
      }
    }
    return List.of(
        San.translate(san, Line.notation(language)),
        changes.toString(),
        Move.from(move),
        Move.landing(move),
        position.isCheck() ? position.king(position.turn()) : Square.NONE);
  }

  private static String board(Position position) {
    char[] letters = new char[SQUARES];
    for (int square = 0; square < SQUARES; square++) {
      boolean isEmpty = (position.occupied() >>> square & 1) == 0;
      letters[square] = isEmpty ? '.' : Fen.letterAt(position, square);
    }
    return new String(letters);
  }
}
