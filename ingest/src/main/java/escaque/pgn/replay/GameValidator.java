package escaque.pgn.replay;

import escaque.pgn.prose.ClosingWords;
import escaque.pgn.scan.ResultParser;
import escaque.pgn.score.Movetext;
import escaque.pgn.score.Result;
import escaque.pgn.score.ScannedGame;
import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import escaque.problem.Finding;
import escaque.problem.ScoreFindings;
import escaque.problem.Status;
import escaque.problem.TagFindings;
import escaque.rules.Color;
import escaque.rules.Notation;
import escaque.rules.Symbols;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Gives a scanned game its verdict: sets it up, replays it and weighs its result. */
public final class GameValidator {
  private static final Tag[] DATES = {Tag.DATE, Tag.UTC_DATE, Tag.EVENT_DATE};
  private static final Tag[] RATINGS = {Tag.WHITE_ELO, Tag.BLACK_ELO};

  /** The scanner may cut one closing sentence into a few. */
  private static final int CLOSING_COMMENTS = 4;

  private final ReplayedGame game;
  private final ScannedGame scan;
  private final Replay replay;
  private final NotationChoice choice;
  private final ResultParser results;
  private final Diagnosis diagnosis;

  public GameValidator(ReplayedGame game, Symbols symbols, @Nullable Notation named) {
    this.game = game;
    this.scan = game.scan;
    this.replay = new Replay(game);
    this.choice = new NotationChoice(game, replay, named);
    this.results = new ResultParser(symbols);
    this.diagnosis = new Diagnosis(game, replay);
  }

  public void validate() {
    game.status = Status.VALID;
    game.problems = List.of();
    game.notation = Notation.ENGLISH;
    Result tagged = taggedResult();
    Result stated =
        tagged == null || (tagged == Result.UNKNOWN && scan.marker != null) ? scan.marker : tagged;
    game.result = stated == null ? Result.UNKNOWN : stated;
    game.hasBoard = StartPosition.prepare(game);
    if (game.hasBoard) {
      game.notation = choice.replay();
      diagnosis.reportFaults(choice.rival());
      if (!scan.isBroken()) {
        checkResult(stated);
      }
      checkTags();
    } else {
      game.mainLine.restart();
    }
    if (!scan.faults.isEmpty()) {
      game.problems = ProblemList.of(game);
      game.status = ProblemList.status(game.problems);
    }
  }

  private void checkTags() {
    for (Tag tag : DATES) {
      if (scan.tags.isImpossibleDate(tag)) {
        scan.reportAt(tag, TagFindings.impossibleDate(quote(tag)));
      }
    }
    for (Tag tag : RATINGS) {
      if (scan.tags.isImpossibleRating(tag)) {
        scan.reportAt(tag, TagFindings.impossibleRating(quote(tag)));
      }
    }
  }

  private String quote(Tag tag) {
    return Diagnosis.shortened(scan.tags.value(scan.tags.indexOf(tag)));
  }

  private @Nullable Result taggedResult() {
    int index = scan.tags.indexOf(Tag.RESULT);
    if (index == Tags.ABSENT) {
      return null;
    }
    return results.parseTag(
        scan.tags.bytes(), scan.tags.valueStart(index), scan.tags.valueEnd(index));
  }

  private void checkResult(@Nullable Result written) {
    Result marker = scan.marker;
    Result onBoard = resultOnBoard();
    // A row with no result is given a `*` that nobody wrote.
    if (marker == null || (scan.isRow && marker == Result.UNKNOWN)) {
      Result inWords = resultInWords();
      marker = inWords == null ? marker : inWords;
      game.result = marker != null && game.result == Result.UNKNOWN ? marker : game.result;
    }
    Result stated = written == null && marker == null ? null : game.result;
    if (marker == null && scan.isTagged && game.plies() > 0) {
      report(ScoreFindings.missingResult());
    } else if (marker != null && marker != Result.UNKNOWN && marker != game.result) {
      report(ScoreFindings.resultMismatch(game.result.marker(), marker.marker()));
    }
    if (stated == null) {
      game.result = onBoard;
    } else if (onBoard != Result.UNKNOWN && stated != Result.UNKNOWN && stated != onBoard) {
      report(
          onBoard == Result.DRAW
              ? ScoreFindings.resultAgainstStalemate(stated.marker())
              : ScoreFindings.resultAgainstMate(
                  stated.marker(), Color.opposite(game.end().turn())));
    }
  }

  /** What the comments after the last move say, in a game with no result marker. */
  private @Nullable Result resultInWords() {
    Movetext movetext = scan.movetext;
    int first = movetext.size();
    while (first > 0
        && movetext.size() - first < CLOSING_COMMENTS
        && movetext.kind(first - 1) == Movetext.COMMENT) {
      first--;
    }
    StringJoiner words = new StringJoiner(" ");
    for (int token = first; token < movetext.size(); token++) {
      words.add(movetext.text(token));
    }
    return words.length() == 0 || game.plies() == 0
        ? null
        : ClosingWords.afterMoves(words.toString(), game.end().turn());
  }

  private Result resultOnBoard() {
    if (game.endsInMate()) {
      return Result.winFor(Color.opposite(game.end().turn()));
    }
    return game.end().isStalemate() ? Result.DRAW : Result.UNKNOWN;
  }

  private void report(Finding finding) {
    scan.report(finding, scan.markerStart, scan.markerEnd);
  }
}
