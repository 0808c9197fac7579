package escaque.analysis.mate;

import escaque.pgn.Game;
import escaque.rules.Color;
import escaque.rules.Fen;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Square;
import escaque.rules.Squares;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** One of the eight reflections and turns of the board, with the colours kept or swapped. */
record Symmetry(
    boolean mirrorsFiles, boolean mirrorsRanks, boolean transposes, boolean swapsColors) {
  static List<Symmetry> all() {
    List<Symmetry> all = new ArrayList<>();
    for (int bits = 0; bits < 16; bits++) {
      all.add(new Symmetry((bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) != 0));
    }
    return all;
  }

  /** Whether pawns still move forwards. */
  boolean keepsPawns() {
    return !transposes && mirrorsRanks == swapsColors;
  }

  /** The image of a game, as a FEN, a semicolon and moves. */
  String of(Game game) {
    StringBuilder text = new StringBuilder(fen(game.start())).append(';');
    for (int index = 0; index < game.plies(); index++) {
      int move = game.move(index);
      text.append(' ')
          .append(Square.name(of(Move.from(move))))
          .append(Square.name(of(Move.landing(move))));
      if (Move.promotion(move) != Role.NONE) {
        text.append(Character.toLowerCase(Role.letter(Move.promotion(move))));
      }
    }
    return text.toString();
  }

  private int of(int square) {
    int turned = transposes ? Square.of(Square.rank(square), Square.file(square)) : square;
    return turned ^ (mirrorsFiles ? 7 : 0) ^ (mirrorsRanks ? 56 : 0);
  }

  private String fen(Position position) {
    char[] board = "11111111/".repeat(8).substring(0, 71).toCharArray();
    for (long rest = position.occupied(); rest != 0; rest = Squares.withoutFirst(rest)) {
      int image = of(Squares.first(rest));
      board[9 * (7 - Square.rank(image)) + Square.file(image)] =
          colored(Fen.letterAt(position, Squares.first(rest)));
    }
    StringBuilder castling = new StringBuilder();
    for (char right : Fen.of(position).split(" ", -1)[2].toCharArray()) {
      castling.append(colored(right));
    }
    long enPassant = position.enPassant();
    return String.join(
        " ",
        Pattern.compile("1+")
            .matcher(new String(board))
            .replaceAll(run -> "" + run.group().length()),
        (position.turn() == Color.WHITE) == swapsColors ? "b" : "w",
        keepsPawns() && !mirrorsFiles ? castling : "-",
        enPassant == 0 ? "-" : Square.name(of(Squares.first(enPassant))));
  }

  private char colored(char letter) {
    boolean isWhite = Character.isUpperCase(letter) != swapsColors;
    return isWhite ? Character.toUpperCase(letter) : Character.toLowerCase(letter);
  }
}
