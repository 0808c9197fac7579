package escaque.pgn.write;

import escaque.pgn.Game;
import escaque.pgn.score.Movetext;
import escaque.pgn.score.Result;
import escaque.pgn.score.Tag;
import escaque.rules.Color;
import escaque.rules.Move;
import escaque.rules.Notation;
import escaque.text.Utf8Buffer;
import java.util.BitSet;
import java.util.Map;

/**
 * Writes sound games as PGN that strict programs read without complaint. What the standard has no
 * place for is moved to where it has one: into another tag, a variation or a comment.
 */
public final class StandardWriter {
  private final PgnWriter out;

  /** By depth: whether the line of the score has had a move. */
  private final BitSet hasMove = new BitSet();

  /** By depth: whether the variation has no move of its own, and so is written with no brackets. */
  private final BitSet isBare = new BitSet();

  private int depth;

  public StandardWriter(Utf8Buffer text) {
    out = new PgnWriter(text, Notation.ENGLISH);
  }

  /** Writes a game, with these values in place of its own tags'. */
  public void write(Game game, Map<Tag, String> given) {
    Result result = result(game);
    StandardTags tags = new StandardTags(game, result, given);
    tags.values().forEach(out::tag);
    out.startMoves(game.start());
    tags.comments().forEach(this::comment);
    movetext(game);
    out.result(result);
  }

  /** A mate or stalemate on the board decides the result, whatever the tag and marker say. */
  private static Result result(Game game) {
    if (game.endsInMate()) {
      return Result.winFor(Color.opposite(game.end().turn()));
    }
    return game.end().isStalemate() ? Result.DRAW : game.result();
  }

  /**
   * The main line may not hold a null move. From the first one on it becomes a variation that
   * starts by repeating the move before, or a comment if there is none.
   */
  private void movetext(Game game) {
    Movetext movetext = game.movetext();
    hasMove.clear();
    int pass = movetext.nextInLine(-1);
    int before = Move.NONE;
    for (; pass >= 0 && !Move.isPass(movetext.move(pass)); pass = movetext.nextInLine(pass)) {
      before = movetext.move(pass);
    }
    write(game, 0, pass < 0 ? movetext.size() : pass);
    if (pass >= 0 && before == Move.NONE) {
      comment(game.originalText(game.offsetOf(pass), game.length()));
    } else if (pass >= 0) {
      out.openVariation();
      out.move(before);
      write(game, pass, movetext.size());
      out.closeVariation();
    }
  }

  private void write(Game game, int from, int to) {
    int token = from;
    while (token < to) {
      token = writeToken(game, token);
    }
  }

  /** Returns the token to write next. */
  private int writeToken(Game game, int token) {
    Movetext movetext = game.movetext();
    int kind = movetext.kind(token);
    boolean hasOwnMove = kind == Movetext.OPEN && movetext.nextInLine(token) >= 0;
    // A variation must follow the move that it replaces.
    if (GameRewriter.startsBrokenLine(movetext, token) || (hasOwnMove && !out.hasMove())) {
      return GameRewriter.quoteLine(game, token, this::comment);
    }
    switch (kind) {
      case Movetext.COMMENT -> comment(movetext.text(token));
      case Movetext.GLYPH -> {
        if (!hasMove.get(depth)) {
          comment("$" + movetext.nag(token));
        }
      }
      case Movetext.OPEN -> {
        hasMove.clear(++depth);
        isBare.set(depth, !hasOwnMove);
        if (hasOwnMove) {
          out.openVariation();
        }
      }
      case Movetext.CLOSE -> {
        if (!isBare.get(depth--)) {
          out.closeVariation();
        }
      }
      default -> moveWithGlyphs(movetext, token);
    }
    return token + 1;
  }

  /** Glyphs must come straight after their move, before its comments and variations. */
  private void moveWithGlyphs(Movetext movetext, int token) {
    hasMove.set(depth);
    out.move(movetext.move(token));
    for (int at = token + 1; at < movetext.size(); at++) {
      int kind = movetext.kind(at);
      if (kind == Movetext.GLYPH) {
        out.glyph(movetext.nag(at));
      } else if (kind == Movetext.OPEN) {
        at = movetext.endOfVariation(at);
      } else if (kind != Movetext.COMMENT) {
        return;
      }
    }
  }

  private void comment(String text) {
    if (!text.isBlank()) {
      out.comment(withoutControls(text));
    }
  }

  /** The standard allows no control character but the end of a line. */
  static String withoutControls(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) != '\n' && Character.isISOControl(text.charAt(at))) {
        return text.replaceAll("\r\n?", "\n").replaceAll("[\\p{Cc}&&[^\n]]", " ");
      }
    }
    return text;
  }
}
