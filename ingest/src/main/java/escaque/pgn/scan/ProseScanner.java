package escaque.pgn.scan;

import escaque.pgn.score.Movetext;
import escaque.pgn.score.ScannedGame;
import escaque.problem.ScoreFindings;
import escaque.text.Ascii;
import escaque.text.Words;
import java.util.stream.IntStream;

/** Reads lines of prose among the moves, and sees that they swallow no move that was played. */
final class ProseScanner {

  /**
   * The most half-moves that prose may fill in. Each one rescans the prose, so this bounds the
   * time.
   */
  private static final int MAX_GAP = 40;

  /**
   * Prose with this many titled scores is a list of games. Stopping there avoids rescanning it for
   * each.
   */
  private static final int LIST_OF_SCORES = 20;

  private final Cursor cursor;
  private final Lookahead ahead;
  private final AnnotationScanner annotations;
  private final NumberScanner numbers;
  private final UnnumberedGames unnumbered;
  private final ResultParser results;
  private final Movetext movetext;
  private final ScannedGame scan;

  ProseScanner(
      Cursor cursor,
      Lookahead ahead,
      AnnotationScanner annotations,
      NumberScanner numbers,
      UnnumberedGames unnumbered,
      ScannedGame game) {
    this.cursor = cursor;
    this.ahead = ahead;
    this.annotations = annotations;
    this.numbers = numbers;
    this.unnumbered = unnumbered;
    this.results = new ResultParser(cursor.symbols);
    this.movetext = game.movetext;
    this.scan = game;
  }

  /** Whether the line that starts here is prose; a bare score's prose may mention moves. */
  boolean isAhead() {
    return isAhead(false);
  }

  private boolean isAhead(boolean continuesSentence) {
    int first = cursor.text[cursor.at];
    boolean isSyntax = first == '{' || first == '(' || first == '[' || first == ';' || first == '%';
    if (isSyntax || cursor.isAtEnd() || (scan.isTagged && Ascii.isDigit(first))) {
      return false;
    }
    if (numbers.startsMove(cursor.at)) {
      return !scan.isTagged && movetext.hasMoves() && mentionsMove(continuesSentence);
    }
    return scan.isTagged ? ahead.isProse(cursor.at) : annotations.startsParagraph();
  }

  /**
   * Whether a line that starts with a move only talks of it. The numbers show it best: the score
   * goes on afterwards as if the line were not there, or this move has been played already.
   */
  private boolean mentionsMove(boolean continuesSentence) {
    boolean isWordy = annotations.hasOrdinaryWord(cursor.at);
    if (!isWordy && !continuesSentence) {
      return false;
    }
    int number = numbers.at(cursor.at);
    int due = numbers.due();
    if (due != 0 && numberOfNextPlainLine() == due) {
      return true;
    }
    boolean isNewScore = number == NumberScanner.FIRST_MOVE;
    return isWordy && !isNewScore && (continuesSentence || (number != 0 && number + 1 < due));
  }

  /** The number that starts the next line of nothing but moves close by; 0 if there is none. */
  private int numberOfNextPlainLine() {
    int bound = Math.min(cursor.limit, cursor.at + Cursor.LOOKAHEAD / 2);
    int at = cursor.endOfShortLine(cursor.at);
    for (; at < bound; at = cursor.endOfShortLine(at)) {
      at = cursor.afterSpaces(at + 1);
      if (numbers.at(at) != 0 && !annotations.hasOrdinaryWord(at)) {
        return numbers.at(at);
      }
    }
    return 0;
  }

  /**
   * Prose before more moves is part of the game. Before the next game it is that one's title,
   * unless it has this one's result or next move. False if the game has ended.
   */
  boolean scan() {
    Cursor.Mark start = cursor.mark();
    int end = cursor.endOfLine(cursor.at);
    if (movetext.hasMoves()
        && ahead.statesResult(cursor.at, end)
        && !ahead.holdsPgnSyntax(cursor.at)) {
      return takeComment(start, end);
    }
    int titledScores = 0;
    int mentionEnd = -1;
    boolean continuesSentence;
    do {
      int line = cursor.at;
      end = cursor.endOfLine(line);
      mentionEnd = numbers.startsMove(cursor.at) ? end : mentionEnd;
      titledScores += !scan.isTagged && holdsTitledScore(cursor.at, end) ? 1 : 0;
      cursor.at = end;
      continuesSentence =
          cursor.skipBlanks() == 1
              && ahead.endsWithinSentence(end)
              && !numbers.followsHeading(line, cursor.at);
    } while (titledScores < LIST_OF_SCORES
        && isAhead(continuesSentence)
        && !unnumbered.startsGame(cursor.at));
    boolean hasMoves = movetext.hasMoves();
    int resumed = numbers.at(cursor.at);
    boolean scoreFollows =
        titledScores == LIST_OF_SCORES
            || (hasMoves && resumed == NumberScanner.FIRST_MOVE)
            || unnumbered.startsGame(cursor.at);
    boolean nextGameFollows = scoreFollows || cursor.isAtEnd() || ahead.startsTag(cursor.at);
    if (!scan.isTagged && hasMoves) {
      boolean isOver = nextGameFollows || results.parse(cursor.text, cursor.at) != null;
      int stop = isOver ? flagLastMoves(start.at(), end) : moveInGap(start.at(), end, resumed);
      if (stop < 0 && nextGameFollows && (!scoreFollows || annotations.isRemark(start.at()))) {
        stop = closingResult(start.at());
      }
      // Left for the next game, a line that starts with a move would be taken for a score.
      stop = stop < 0 && nextGameFollows ? mentionEnd : stop;
      if (stop >= 0) {
        return takeComment(start, stop);
      }
    }

    if (nextGameFollows) {
      cursor.rewind(start);
      return false;
    }
    boolean isRemark = !scan.isTagged || !hasMoves || annotations.isRemark(start.at());
    movetext.addText(isRemark ? Movetext.COMMENT : Movetext.UNREADABLE, start.at(), end);
    return true;
  }

  /**
   * A last paragraph may give the last moves, or those that the loser did not wait for. Returns
   * where the sentence with the next move ends; -1 if there is none.
   */
  private int flagLastMoves(int from, int to) {
    int move = find(numbers.due(), from, to);
    if (move < 0) {
      return -1;
    }
    scan.report(ScoreFindings.moveInProse(), move, endOfNumberedMove(move));
    int result = closingResult(move);
    return result < 0 ? cursor.endOfLine(move) : result;
  }

  /** Where the next move stands, if the score goes on with a later one; otherwise -1. */
  private int moveInGap(int from, int to, int resumed) {
    int due = numbers.due();
    return resumed > due && resumed <= due + MAX_GAP ? find(due, from, to) : -1;
  }

  private boolean takeComment(Cursor.Mark start, int end) {
    cursor.rewind(start);
    cursor.advanceTo(end);
    movetext.addText(Movetext.COMMENT, start.at(), end);
    return true;
  }

  private boolean holdsTitledScore(int from, int to) {
    return IntStream.range(from + 2, to).anyMatch(ahead::startsTitledScore);
  }

  /** Where a move of this number last stands, before any new score starts; -1 if nowhere. */
  private int find(int number, int from, int to) {
    int last = -1;
    for (int at = from + 1; at < to && number != 0; at++) {
      int found = Ascii.isDigit(cursor.text[at]) && followsBlank(at) ? numbers.at(at) : 0;
      if (found == NumberScanner.FIRST_MOVE) {
        break;
      }
      last = found == number ? at : last;
    }
    return last;
  }

  /** Where the result starts with which this line ends; -1 if it ends otherwise. */
  private int closingResult(int from) {
    int end = cursor.endOfShortLine(from);
    for (int at = from + 1; at < end; at++) {
      if (followsBlank(at) && ahead.isResultAtEndOfLine(at)) {
        return at;
      }
    }
    return -1;
  }

  private int endOfNumberedMove(int at) {
    int afterNumber = at + MoveNumber.length(MoveNumber.read(Words.at(cursor.text, at)));
    return ahead.endOfMove(cursor.afterSpaces(afterNumber));
  }

  private boolean followsBlank(int at) {
    return Ascii.isSpace(cursor.text[at - 1]) || Ascii.isLineEnd(cursor.text[at - 1]);
  }
}
