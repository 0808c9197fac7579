package escaque.pgn.replay;

import escaque.pgn.score.Movetext;
import escaque.pgn.score.Result;
import escaque.pgn.score.ScannedGame;
import escaque.problem.Problem;
import escaque.problem.ScoreStyle;
import escaque.problem.Status;
import escaque.rules.Move;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.WrittenMove;
import java.util.List;

/** What replaying a scanned game finds: its main line, result and verdict. */
public final class ReplayedGame {
  final ScannedGame scan;
  final MainLine mainLine = new MainLine();

  Status status = Status.VALID;
  List<Problem> problems = List.of();
  Result result = Result.UNKNOWN;
  Notation notation = Notation.ENGLISH;
  boolean hasBoard;

  public ReplayedGame(ScannedGame scan) {
    this.scan = scan;
  }

  public Status status() {
    return status;
  }

  public List<Problem> problems() {
    return problems;
  }

  public Result result() {
    return result;
  }

  public Notation notation() {
    return notation;
  }

  public boolean hasBoard() {
    return hasBoard;
  }

  public Position start() {
    return mainLine.start;
  }

  public Position end() {
    return mainLine.end;
  }

  public int plies() {
    return mainLine.plies;
  }

  public int move(int index) {
    return mainLine.moves[index];
  }

  public boolean endsInMate() {
    return plies() == 0 ? end().isCheckmate() : Move.isMate(move(plies() - 1));
  }

  public long hashAfter(int plies) {
    return mainLine.hashAfter(plies);
  }

  public Position positionAfter(int plies) {
    Position position = start().copy();
    for (int index = 0; index < plies; index++) {
      position.play(move(index));
    }
    return position;
  }

  /** Descriptive if most of the moves are. */
  public ScoreStyle style() {
    Movetext movetext = scan.movetext;
    if (!movetext.hasForeignLetter()) {
      return ScoreStyle.algebraic(notation);
    }
    int lead = 0;
    String knight = "N";
    for (int token = 0; token < movetext.size(); token++) {
      int written =
          movetext.kind(token) == Movetext.MOVE ? movetext.written(token) : WrittenMove.NONE;
      if (WrittenMove.isDescriptive(written)) {
        lead++;
        knight = movetext.text(token).contains("Kt") ? "Kt" : knight;
      } else if (WrittenMove.form(written) == WrittenMove.ALGEBRAIC) {
        lead--;
      }
    }
    return lead > 0 ? ScoreStyle.descriptive(notation, knight) : ScoreStyle.algebraic(notation);
  }
}
