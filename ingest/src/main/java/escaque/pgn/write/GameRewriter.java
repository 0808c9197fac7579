package escaque.pgn.write;

import escaque.pgn.Game;
import escaque.pgn.score.Movetext;
import escaque.rules.Move;
import escaque.text.Utf8Buffer;
import java.util.function.Consumer;

/** Hands the movetext of a sound game to a {@link PgnWriter}, token by token. */
final class GameRewriter {
  private final PgnWriter out;
  private final Utf8Buffer scratch = new Utf8Buffer();

  GameRewriter(PgnWriter out) {
    this.out = out;
  }

  void movetext(Game game, int from, int to) {
    Movetext movetext = game.movetext();
    int token = from;
    while (token < to) {
      token =
          startsBrokenLine(movetext, token)
              ? quoteLine(game, token, out::comment)
              : write(movetext, token);
    }
  }

  /** Returns the token to write next. */
  private int write(Movetext movetext, int token) {
    switch (movetext.kind(token)) {
      case Movetext.GLYPH -> out.glyph(movetext.nag(token));
      case Movetext.OPEN -> out.openVariation();
      case Movetext.CLOSE -> out.closeVariation();
      case Movetext.COMMENT -> {
        scratch.clear();
        movetext.appendText(token, scratch);
        out.comment(scratch.array(), 0, scratch.length());
      }
      default -> out.move(movetext.move(token));
    }
    return token + 1;
  }

  /** A variation that is broken from its first move goes whole, since it may not be empty. */
  static boolean startsBrokenLine(Movetext movetext, int token) {
    int kind = movetext.kind(token);
    if (kind == Movetext.OPEN) {
      int first = movetext.nextInLine(token);
      return first >= 0 && movetext.move(first) == Move.NONE;
    }
    return kind == Movetext.UNREADABLE
        || (kind == Movetext.MOVE && movetext.move(token) == Move.NONE);
  }

  /** Writes the rest of a variation as a comment, and returns the token to write next. */
  static int quoteLine(Game game, int token, Consumer<String> comment) {
    int close = game.movetext().endOfVariation(token);
    int bracket = game.movetext().kind(token) == Movetext.OPEN ? 1 : 0;
    comment.accept(game.originalText(game.offsetOf(token), game.offsetOf(close) + bracket));
    return close + bracket;
  }
}
