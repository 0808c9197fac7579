package escaque.pgn;

import escaque.pgn.score.Movetext;
import escaque.rules.Move;
import escaque.rules.San;
import java.util.StringJoiner;

/** What a game's text says, in its order, whatever its layout and its spelling of moves. */
public final class GameContent {
  private GameContent() {}

  /** Whether one game says just what another does, as far as it goes. */
  public static boolean isStartOf(Game part, Game whole) {
    return of(whole).startsWith(of(part));
  }

  private static String of(Game game) {
    StringJoiner words = new StringJoiner("\0");
    for (int index = 0; index < game.tags().size(); index++) {
      words.add('[' + game.tags().name(index)).add(game.tags().value(index) + ']');
    }
    for (int token = 0; token < game.movetext().size(); token++) {
      words.add(word(game.movetext(), token));
    }
    if (game.scan.marker != null) {
      words.add(game.scan.marker.marker());
    }
    return words.toString();
  }

  private static String word(Movetext movetext, int token) {
    return switch (movetext.kind(token)) {
      case Movetext.GLYPH -> "$" + movetext.nag(token);
      case Movetext.COMMENT -> '{' + movetext.text(token).strip();
      case Movetext.OPEN -> "(";
      case Movetext.CLOSE -> ")";
      default -> {
        int move = movetext.move(token);
        yield move == Move.NONE ? movetext.text(token) : San.of(Move.unmarked(move));
      }
    };
  }
}
