package escaque.pgn.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.pgn.Game;
import escaque.pgn.score.GameDate;
import escaque.pgn.score.Movetext;
import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import escaque.rules.Move;
import escaque.text.Utf8Buffer;
import java.util.Objects;

/** Hands a sound game that has been read to a {@link PgnWriter}, piece by piece. */
final class GameRewriter {
  private final PgnWriter out;
  private final Utf8Buffer scratch = new Utf8Buffer();

  GameRewriter(PgnWriter out) {
    this.out = out;
  }

  void tags(Game game) {
    Tags tags = game.tags();
    for (Tag tag : Tag.values()) {
      if (tag == Tag.RESULT) {
        tag(tag.pgnName(), game.result().marker());
      } else if (tag.isRoster()) {
        String value = tags.value(tag);
        tag(tag.pgnName(), tag == Tag.DATE ? standardDate(tags) : value == null ? "?" : value);
      }
    }
    if (tags.has(Tag.FEN) && !tags.has(Tag.SET_UP)) {
      tag(Tag.SET_UP.pgnName(), "1");
    }
    for (int index = 0; index < tags.size(); index++) {
      Tag tag = tags.tag(index);
      if (tag == null || !tag.isRoster()) {
        tag(tags.name(index), tags.value(index));
      }
    }
  }

  void movetext(Game game) {
    Movetext movetext = game.movetext();
    out.startMoves(game.start());
    int token = 0;
    while (token < movetext.size()) {
      token = startsBrokenLine(movetext, token) ? quoteLine(game, token) : write(movetext, token);
    }
  }

  private void tag(String name, String value) {
    scratch.clear();
    scratch.append(value);
    out.tag(name.getBytes(UTF_8), scratch.array(), 0, scratch.length());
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
  private static boolean startsBrokenLine(Movetext movetext, int token) {
    int kind = movetext.kind(token);
    if (kind == Movetext.OPEN) {
      int first = movetext.nextInLine(token);
      return first >= 0 && movetext.move(first) == Move.NONE;
    }
    return kind == Movetext.UNREADABLE
        || (kind == Movetext.MOVE && movetext.move(token) == Move.NONE);
  }

  /** Writes the rest of a variation as a comment, and returns the token to write next. */
  private int quoteLine(Game game, int token) {
    int close = game.movetext().endOfVariation(token);
    int bracket = game.movetext().kind(token) == Movetext.OPEN ? 1 : 0;
    scratch.clear();
    scratch.append(game.originalText(game.offsetOf(token), game.offsetOf(close) + bracket));
    out.comment(scratch.array(), 0, scratch.length());
    return close + bracket;
  }

  /** A date that is understood in full is respelled; any other keeps its text. */
  private static String standardDate(Tags tags) {
    int date = tags.date(Tag.DATE);
    return GameDate.isComplete(date)
        ? GameDate.text(date)
        : Objects.requireNonNullElse(tags.value(Tag.DATE), "????.??.??");
  }
}
