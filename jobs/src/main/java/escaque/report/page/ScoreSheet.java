package escaque.report.page;

import escaque.analysis.annotation.Annotations;
import escaque.analysis.annotation.Eval;
import escaque.pgn.Game;
import escaque.pgn.score.Movetext;
import escaque.report.figures.Line;
import escaque.report.figures.Numbers;
import escaque.report.html.BoardSteps;
import escaque.rules.Color;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.text.Language;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A game's moves and notes for the page's script.
 *
 * @param board the start, as {@link BoardSteps} writes it
 * @param ply the half-moves before the start, counted from White's first move
 * @param tokens with tabs between: a step, a bracket of a variation, or a sign and its text. The
 *     signs are <code>{</code> for a comment, {@code $} for a glyph's number, {@code =} for an
 *     evaluation and {@code @} for a clock.
 */
record ScoreSheet(String board, int ply, String tokens) {
  /** Commands are for programs, but for those that draw on the board. */
  private static final Pattern COMMAND = Pattern.compile("\\[%(?!cal |csl )[^\\[\\]]*+]");

  static ScoreSheet of(Line line, Language language) {
    StringJoiner tokens = new StringJoiner("\t");
    line.played().forEach(move -> tokens.add(BoardSteps.step(move, language)));
    return from(line.start(), tokens);
  }

  static ScoreSheet ofMainLine(Game game, Language language) {
    StringJoiner tokens = new StringJoiner("\t");
    for (int index = 0; index < game.plies(); index++) {
      tokens.add(BoardSteps.step(game.move(index), language));
    }
    return from(game.start(), tokens);
  }

  /** The annotations are the game's. */
  static ScoreSheet of(Game game, Annotations annotations, Language language) {
    Movetext text = game.movetext();
    StringJoiner tokens = new StringJoiner("\t");
    int depth = 0;
    int plies = 0;
    for (int index = 0; index < text.size(); index++) {
      int kind = text.kind(index);
      if (kind == Movetext.OPEN || kind == Movetext.CLOSE) {
        depth += kind == Movetext.OPEN ? 1 : -1;
        tokens.add(kind == Movetext.OPEN ? "(" : ")");
      } else if (kind == Movetext.GLYPH) {
        tokens.add("$" + text.nag(index));
      } else if (kind != Movetext.MOVE || text.move(index) == Move.NONE) {
        addComment(text.text(index), tokens);
      } else if (depth > 0) {
        tokens.add(BoardSteps.step(text.move(index), language));
      } else {
        tokens.add(BoardSteps.step(game.move(plies), language));
        addMeasures(annotations, plies++, language, tokens);
      }
    }
    return from(game.start(), tokens);
  }

  private static ScoreSheet from(Position start, StringJoiner tokens) {
    int ply = 2 * (start.moveNumber() - 1) + (start.turn() == Color.WHITE ? 0 : 1);
    return new ScoreSheet(BoardSteps.board(start), ply, tokens.toString());
  }

  private static void addComment(String comment, StringJoiner tokens) {
    String words = StringUtils.normalizeSpace(COMMAND.matcher(comment).replaceAll(""));
    if (!words.isEmpty()) {
      tokens.add('{' + words);
    }
  }

  private static void addMeasures(
      Annotations annotations, int index, Language language, StringJoiner tokens) {
    int eval = annotations.hasEvals() ? annotations.eval(index) : Annotations.NONE;
    if (eval != Annotations.NONE) {
      String sign = eval > 0 ? "+" : eval < 0 ? "−" : "";
      tokens.add(
          Eval.isMate(eval)
              ? "=" + sign + "#" + Eval.movesToMate(eval)
              : "=" + sign + Numbers.text(Math.abs(eval) / 100.0, 2, language));
    }
    int clock = annotations.hasClocks() ? annotations.clock(index) : Annotations.NONE;
    if (clock != Annotations.NONE) {
      tokens.add("@" + clock / 1000);
    }
  }
}
