package escaque.analysis.annotation;

import escaque.pgn.Game;
import escaque.pgn.score.Movetext;
import escaque.text.Words;
import java.util.Arrays;

/**
 * What a score says beside its moves. It is reused: {@link #read} replaces the game before. Moves
 * are indexed from 0, as in {@link Game#move}, and times are in milliseconds.
 */
public final class Annotations {
  /** The clock, time or evaluation of a move that has none. */
  public static final int NONE = Integer.MIN_VALUE;

  /** The move that a comment belongs to when it is not one of the main line. */
  private static final int NO_MOVE = -1;

  private final CommandReader commands = new CommandReader();
  private final EngineComment engineComment = new EngineComment();
  private final PlyValues clocks = new PlyValues();
  private final Evaluations evals = new Evaluations();
  private final PlyValues moveTimes = new PlyValues();

  /** Each glyph's ply, shifted above its number. */
  private int[] nags = new int[64];

  private int nagCount;
  private int comments;
  private int commandComments;
  private int firstCommandComment;
  private int variations;
  private boolean reproduces;
  private int firstMover;

  public Annotations read(Game game) {
    clear(game.plies());
    firstMover = game.start().turn();
    boolean hasOnlyMoves = game.movetext().size() == game.plies();
    if (!hasOnlyMoves) {
      readTokens(game.movetext(), game.plies());
      evals.resolve(game);
      if (clocks.hasAny() && DailyClocks.correct(game, clocks, moveTimes)) {
        reproduces = false;
      }
    }
    return this;
  }

  public boolean hasClocks() {
    return clocks.hasAny();
  }

  /** The time that the mover had left after a move. */
  public int clock(int index) {
    return clocks.at(index);
  }

  public boolean hasEvals() {
    return evals.hasAny();
  }

  /** The {@link Eval} given with a move. */
  public int eval(int index) {
    return evals.at(index);
  }

  public EvalSource evalSource() {
    return evals.source();
  }

  public boolean hasMoveTimes() {
    return moveTimes.hasAny();
  }

  /** The time that a move took, where the score states it. */
  public int moveTime(int index) {
    return moveTimes.at(index);
  }

  /** The glyphs of the main line. One that a move repeats, as in {@code e4! $1}, counts once. */
  public int nagCount() {
    return nagCount;
  }

  public int nag(int number) {
    return nags[number] & 0xff;
  }

  /** The half-move, from 1, that a glyph follows. */
  public int nagPly(int number) {
    return nags[number] >>> Byte.SIZE;
  }

  /** The comments, in any line, that hold more than commands or an engine's figures. */
  public int comments() {
    return comments;
  }

  /** The comments, in any line, that start with a command and end with a bracket. */
  public int commandComments() {
    return commandComments;
  }

  /** The token of the first of the {@link #commandComments}, if there is any. */
  public int firstCommandComment() {
    return firstCommandComment;
  }

  /** The variations at any depth. */
  public int variations() {
    return variations;
  }

  /**
   * Whether the movetext is just each move, its glyphs, and the comment that {@link Commands#write}
   * makes of its evaluation and clock.
   */
  public boolean reproducesMovetext() {
    return reproduces;
  }

  private void clear(int plies) {
    clocks.clear(plies);
    evals.clear(plies);
    moveTimes.clear(plies);
    nagCount = 0;
    comments = 0;
    commandComments = 0;
    variations = 0;
    reproduces = true;
  }

  private void readTokens(Movetext movetext, int plies) {
    int played = 0;
    int depth = 0;
    int previous = Movetext.COMMENT;
    for (int token = 0; token < movetext.size(); token++) {
      int kind = movetext.kind(token);
      if (kind == Movetext.MOVE || kind == Movetext.UNREADABLE) {
        played += depth == 0 ? 1 : 0;
      } else if (kind == Movetext.OPEN || kind == Movetext.CLOSE) {
        depth += kind == Movetext.OPEN ? 1 : -1;
        variations += kind == Movetext.OPEN ? 1 : 0;
      } else {
        // Written back, a move has its glyphs first and then one comment.
        reproduces &= previous != Movetext.COMMENT;
        int index = depth == 0 && played <= plies ? played - 1 : NO_MOVE;
        if (kind == Movetext.COMMENT) {
          readComment(movetext, token, index);
        } else if (index != NO_MOVE) {
          addNag(index + 1, movetext.nag(token));
        }
      }
      previous = kind;
    }
    reproduces &= variations == 0 && played == plies;
  }

  private void addNag(int ply, int nag) {
    for (int number = nagCount - 1; number >= 0 && nagPly(number) == ply; number--) {
      if (nag(number) == nag) {
        reproduces = false;
        return;
      }
    }
    if (nagCount == nags.length) {
      nags = Arrays.copyOf(nags, 2 * nagCount);
    }
    nags[nagCount++] = ply << Byte.SIZE | nag;
  }

  private void readComment(Movetext movetext, int token, int index) {
    byte[] text = movetext.bytes();
    int from = movetext.start(token);
    int to = movetext.end(token);
    boolean isShort = to - from <= CommandReader.MAX_REMEMBERED;
    long command = isShort ? commands.read(text, from, to) : CommandReader.OTHER;
    boolean isOneCommand = CommandReader.kind(command) != CommandReader.OTHER;
    if (isOneCommand) {
      apply(command, index);
    } else {
      readParts(text, from, to, index);
    }
    if ((isOneCommand || looksLikeCommands(text, from, to)) && commandComments++ == 0) {
      firstCommandComment = token;
    }
  }

  private static boolean looksLikeCommands(byte[] text, int from, int to) {
    int start = CommentCursor.skipBlanks(text, from, to);
    int end = CommentCursor.trimBlanks(text, start, to);
    return end - start > 2 && text[start] == '[' && text[start + 1] == '%' && text[end - 1] == ']';
  }

  private void apply(long command, int index) {
    int kind = CommandReader.kind(command);
    reproduces &= CommandReader.isAsWritten(command);
    if (kind == CommandReader.OTHER || index == NO_MOVE) {
      return;
    }
    if (kind == CommandReader.EVAL) {
      evals.addCommand(index, command);
    } else {
      (kind == CommandReader.CLOCK ? clocks : moveTimes).set(index, CommandReader.value(command));
    }
  }

  private void readParts(byte[] text, int from, int to, int index) {
    int at = CommentCursor.skipBlanks(text, from, to);
    int firstWord = NONE;
    int lastWordEnd = NONE;
    int lastKind = CommandReader.OTHER;
    int lastEnd = at;
    reproduces &= at < to;
    while (at < to) {
      int end = endOfCommand(text, at, to);
      if (end == at) {
        firstWord = firstWord == NONE ? at : firstWord;
        at = nextBracket(text, at + 1, to);
        lastWordEnd = CommentCursor.trimBlanks(text, firstWord, at);
        continue;
      }
      long command = commands.read(text, at, end);
      int kind = CommandReader.kind(command);
      if (kind == CommandReader.OTHER) {
        evals.addProfile(text, at, end);
      }
      // Written back, the evaluation comes first, and then one space.
      boolean isOneSpaceOn = at == lastEnd + 1 && text[lastEnd] == ' ';
      reproduces &= lastKind == CommandReader.OTHER || (kind > lastKind && isOneSpaceOn);
      apply(command, index);
      lastKind = kind;
      lastEnd = end;
      at = CommentCursor.skipBlanks(text, end, to);
    }
    if (firstWord == NONE) {
      return;
    }
    reproduces = false;
    if (lastKind != CommandReader.OTHER
        && engineComment.isExpectedMove(text, firstWord, lastWordEnd)) {
      evals.noteExpectedMove();
    } else {
      readWords(text, firstWord, lastWordEnd, index);
    }
  }

  private void readWords(byte[] text, int from, int to, int index) {
    if (!engineComment.read(text, from, to, (firstMover + index) & 1)) {
      comments++;
    } else if (index != NO_MOVE) {
      evals.addPlayersOwn(index, engineComment.eval);
      clocks.set(index, engineComment.clock);
      moveTimes.set(index, engineComment.moveTime);
    }
  }

  /** Past the bracket that closes a command which starts here; {@code from} if none does. */
  private static int endOfCommand(byte[] text, int from, int to) {
    if (text[from] != '[' || text[from + 1] != '%') {
      return from;
    }
    for (int at = from + 1; at < to; at += Long.BYTES) {
      long word = Words.at(text, at);
      long brackets = Words.equalTo(word, ']') | Words.equalTo(word, '[');
      if (brackets != 0) {
        int bracket = at + Words.first(brackets);
        return bracket < to && text[bracket] == ']' ? bracket + 1 : from;
      }
    }
    return from;
  }

  private static int nextBracket(byte[] text, int from, int to) {
    int at = from;
    while (at < to && text[at] != '[') {
      at++;
    }
    return at;
  }
}
