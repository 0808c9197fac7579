package escaque.repair;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.pgn.Game;
import escaque.pgn.score.Movetext;
import escaque.repair.Suggestion.Edit;
import escaque.rules.Move;
import escaque.text.Language;
import java.io.ByteArrayOutputStream;
import java.util.List;

/** Applies suggestions to a game's own text, so that all else in the game is read as before. */
public final class Repair {
  private Repair() {}

  /** The game's bytes with the changes made, and a comment after each that says what was done. */
  public static byte[] apply(Game game, List<Suggestion> changes) {
    Movetext movetext = game.movetext();
    WrittenScore score = new WrittenScore(game);
    byte[] original = game.originalBytes();
    ByteArrayOutputStream mended = new ByteArrayOutputStream();
    int copied = 0;
    for (Suggestion change : changes) {
      int ply = change.ply() - 1;
      int first = score.token(ply);
      int last = score.token(change.edit() == Edit.DELETE_PAIR ? ply + 1 : ply);
      int from = game.offsetOf(first);
      // Unless a move is replaced, the number that stands before it is wrong too.
      while (change.edit() != Edit.REPLACE
          && from > 0
          && " .0123456789".indexOf(original[from - 1]) >= 0
          && !endsToken(game, first, from)) {
        from--;
      }
      String move = change.played() == Move.NONE ? "" : change.move();
      String note = change.describe().in(Language.EN).replace("`", "");
      mended.write(original, copied, from - copied);
      mended.writeBytes((' ' + move + " {Repaired by Escaque: " + note + "} ").getBytes(UTF_8));
      copied =
          change.edit() == Edit.INSERT
              ? game.offsetOf(first)
              : game.offsetOf(last) + movetext.end(last) - movetext.start(last);
    }
    mended.write(original, copied, original.length - copied);
    return mended.toByteArray();
  }

  private static boolean endsToken(Game game, int token, int offset) {
    Movetext movetext = game.movetext();
    return token > 0
        && offset <= game.offsetOf(token - 1) + movetext.end(token - 1) - movetext.start(token - 1);
  }
}
