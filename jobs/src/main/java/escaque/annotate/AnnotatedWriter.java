package escaque.annotate;

import escaque.analysis.annotation.Annotations;
import escaque.analysis.annotation.Commands;
import escaque.analysis.annotation.EvalSource;
import escaque.analysis.annotation.Judgement;
import escaque.pgn.Game;
import escaque.pgn.score.Movetext;
import escaque.pgn.score.Tags;
import escaque.pgn.write.PgnWriter;
import escaque.rules.Move;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.San;
import escaque.rules.Uci;
import escaque.text.Language;
import escaque.text.Phrase;
import escaque.text.Utf8Buffer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a game with an engine's findings among its own notes. Each thing that the engine adds says
 * so, which lets a reader tell the two apart, and a later run replace an earlier one's.
 */
final class AnnotatedWriter {
  private static final String ENGINE_TAG = "EvalEngine";
  private static final Phrase ENGINE = new Phrase("Engine", "Motor");

  /** By the number of their glyphs. */
  private static final List<String> SIGNS = List.of("", "!", "?", "!!", "??", "!?", "?!");

  /** A comment of an earlier run, with the sign if it added the glyph too. */
  private static final Pattern EARLIER_MARK =
      Pattern.compile("\\s*(?:Engine|Motor): [\\p{L} ]+(?:\\(([?!]+)\\))?\\. [^.]+\\.\\s*");

  private static final Pattern EVAL = Pattern.compile("\\[%eval(\\s[^\\[\\]]*)]");

  private final PgnWriter out;
  private final String engine;
  private final Language language;

  /** The engine is named with its limit, as the tag is to say. */
  AnnotatedWriter(Utf8Buffer text, String engine, Language language) {
    this.out = new PgnWriter(text, Notation.ENGLISH);
    this.engine = engine;
    this.language = language;
  }

  /**
   * Returns how many moves were marked.
   *
   * @param results one for the start and after each half-move; null where the game is over
   */
  int write(Game game, List<@Nullable SearchResult> results) {
    boolean isRerun = writeTags(game.tags());
    Movetext movetext = game.movetext();
    int[] evals =
        results.stream().mapToInt(one -> one == null ? Annotations.NONE : one.eval()).toArray();
    if (game.end().isStalemate()) {
      evals[game.plies()] = 0;
    }
    Position position = game.start().copy();
    out.startMoves(position);
    int token = next(movetext, -1);
    out.movetext(game, 0, token);
    int marked = 0;
    for (int ply = 0; ply < game.plies(); ply++) {
      int end = next(movetext, token);
      Judgement mark =
          Judgement.of(evals, evals.length, ply + 1, position.turn(), EvalSource.ANALYSIS);
      List<Integer> better =
          mark == null ? List.of() : better(position, game.move(ply), results.get(ply));
      out.move(game.move(ply));
      new Notes(game, token + 1, end, isRerun)
          .write(evals[ply + 1], better.isEmpty() ? null : mark, better);
      marked += better.isEmpty() ? 0 : 1;
      position.play(game.move(ply));
      token = end;
    }
    out.result(game.result());
    return marked;
  }

  /** Returns whether an earlier run has annotated the game. */
  private boolean writeTags(Tags tags) {
    boolean isRerun = false;
    for (int index = 0; index < tags.size(); index++) {
      if (tags.name(index).equals(ENGINE_TAG)) {
        isRerun = true;
      } else {
        out.tag(tags.name(index), tags.value(index));
      }
    }
    out.tag(ENGINE_TAG, engine);
    return isRerun;
  }

  /** None for a null move, nor for the engine's own choice, whatever it saw a move later. */
  private static List<Integer> better(Position before, int played, @Nullable SearchResult result) {
    if (result == null || Move.isPass(played)) {
      return List.of();
    }
    List<Integer> line = SearchResult.legalMoves(before, List.of(result.line().split(" ", -1)));
    return (line.isEmpty() || Uci.of(before, line.get(0)).equals(Uci.of(before, played)))
        ? List.of()
        : line;
  }

  private static int next(Movetext movetext, int token) {
    int next = movetext.nextInLine(token);
    return next < 0 ? movetext.size() : next;
  }

  /** The glyphs, comments and variations of one move of the main line. */
  private final class Notes {
    private final Game game;
    private final Movetext movetext;
    private final boolean isRerun;
    private final List<Integer> glyphs = new ArrayList<>();

    /** The tokens at which its comments and variations start. */
    private final List<Integer> others = new ArrayList<>();

    Notes(Game game, int from, int to, boolean isRerun) {
      this.game = game;
      this.movetext = game.movetext();
      this.isRerun = isRerun;
      for (int token = from; token < to; token = end(token)) {
        if (movetext.kind(token) == Movetext.GLYPH) {
          glyphs.add(movetext.nag(token));
        } else if (!isRerun || !dropsEarlier(token)) {
          others.add(token);
        }
      }
    }

    void write(int eval, @Nullable Judgement mark, List<Integer> better) {
      boolean hasOwnMark = glyphs.stream().anyMatch(nag -> nag > 0 && nag < SIGNS.size());
      if (mark != null && !hasOwnMark) {
        out.glyph(mark.nag());
      }
      glyphs.forEach(out::glyph);
      writeOthers(eval);
      if (mark != null) {
        String sign = hasOwnMark ? "" : " (" + SIGNS.get(mark.nag()) + ')';
        String best =
            San.of(better.get(0), language == Language.ES ? Notation.SPANISH : Notation.ENGLISH);
        out.comment(
            Phrase.of(
                    "{0}: {1}{2}. {3} was best.",
                    "{0}: {1}{2}. Era mejor {3}.", ENGINE, mark.title(), sign, best)
                .in(language));
        out.openVariation();
        out.comment(ENGINE.in(language));
        better.forEach(out::move);
        out.closeVariation();
      }
    }

    /** The evaluation comes first, and shares a comment with a clock as Lichess has it. */
    private void writeOthers(int eval) {
      Utf8Buffer command = new Utf8Buffer();
      Commands.write(eval, Annotations.NONE, command);
      String waiting = command.toString();
      for (int token : others) {
        boolean isComment = movetext.kind(token) == Movetext.COMMENT;
        String own = isComment ? withoutEval(movetext.text(token)) : "";
        if (own.startsWith("[%")) {
          comment(waiting + ' ' + own);
        } else {
          comment(waiting);
          comment(own);
        }
        waiting = "";
        if (!isComment) {
          out.movetext(game, token, end(token));
        }
      }
      comment(waiting);
    }

    /** Another program's evaluation stays under a name that no reader mistakes for this one's. */
    private String withoutEval(String comment) {
      return EVAL.matcher(comment).replaceAll(isRerun ? "" : "[%prior_eval$1]").strip();
    }

    private void comment(String text) {
      if (!text.isBlank()) {
        out.comment(text);
      }
    }

    /** Whether an earlier run wrote this; if it added a glyph with it, that goes too. */
    private boolean dropsEarlier(int token) {
      if (movetext.kind(token) == Movetext.OPEN) {
        String first =
            movetext.kind(token + 1) == Movetext.COMMENT ? movetext.text(token + 1).strip() : "";
        return Stream.of(Language.values()).map(ENGINE::in).anyMatch(first::equals);
      }
      Matcher mark = EARLIER_MARK.matcher(movetext.text(token));
      boolean isEarlier = mark.matches();
      if (isEarlier && mark.group(1) != null) {
        glyphs.remove((Integer) SIGNS.indexOf(mark.group(1)));
      }
      return isEarlier;
    }

    private int end(int token) {
      return (movetext.kind(token) == Movetext.OPEN ? movetext.endOfVariation(token) : token) + 1;
    }
  }
}
