package escaque.repair;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.pgn.Game;
import escaque.pgn.score.Movetext;
import escaque.repair.Suggestion.Edit;
import escaque.rules.San;
import escaque.text.Language;
import java.io.ByteArrayOutputStream;

/** Applies a suggestion to a game's own text, so that all else in the game is read as before. */
public final class Repair {
  private Repair() {}

  /** The game's bytes with the change made, and a comment after it that says what was done. */
  public static byte[] apply(Game game, Suggestion suggestion) {
    Movetext movetext = game.movetext();
    WrittenScore score = new WrittenScore(game);
    int ply = suggestion.ply() - 1;
    int first = score.token(ply);
    int last = score.token(suggestion.edit() == Edit.DELETE_PAIR ? ply + 1 : ply);
    int from = game.offsetOf(first);
    int to = game.offsetOf(last) + movetext.end(last) - movetext.start(last);
    byte[] original = game.originalBytes();
    if (suggestion.edit() != Edit.REPLACE) {
      // The number that stands before the move is one of the things that are wrong.
      while (from > 0
          && " .0123456789".indexOf(original[from - 1]) >= 0
          && !endsToken(game, first, from)) {
        from--;
      }
      to = suggestion.edit() == Edit.INSERT ? game.offsetOf(first) : to;
    }
    String move = suggestion.played() == 0 ? "" : San.of(suggestion.played(), game.notation());
    String note = suggestion.describe().in(Language.EN).replace("`", "");
    ByteArrayOutputStream mended = new ByteArrayOutputStream();
    mended.write(original, 0, from);
    mended.writeBytes((' ' + move + " {Repaired by Escaque: " + note + "} ").getBytes(UTF_8));
    mended.write(original, to, original.length - to);
    return mended.toByteArray();
  }

  private static boolean endsToken(Game game, int token, int offset) {
    Movetext movetext = game.movetext();
    return token > 0
        && offset <= game.offsetOf(token - 1) + movetext.end(token - 1) - movetext.start(token - 1);
  }
}
