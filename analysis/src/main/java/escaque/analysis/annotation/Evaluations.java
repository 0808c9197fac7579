package escaque.analysis.annotation;

import static escaque.analysis.annotation.Annotations.NONE;

import escaque.pgn.Game;
import escaque.pgn.score.Result;
import escaque.rules.Color;

/**
 * The evaluations of a game's main line. Programs write {@code [%eval]} in pawns or centipawns, and
 * from White's side or the mover's, without saying which; {@link #resolve} tells from the whole
 * game.
 */
final class Evaluations {
  /** ChessBase writes a mate in n moves as this less n. */
  private static final int CHESSBASE_MATE = 32_767;

  private static final int LONGEST_MATE = 500;

  /** Beside no decimals and no depth, a larger whole number is taken for centipawns. */
  private static final int MOST_WHOLE_PAWNS = 15;

  /** In centipawns: no one pair of evaluations counts for more in telling the side. */
  private static final int CLEAR_LEAD = 300;

  /** In centipawns: what the evaluations of one engine may change sign by in a level game. */
  private static final int NOISE = 50;

  private final PlyValues values = new PlyValues();
  private final PlyValues wholeNumbers = new PlyValues();
  private final EvalProfile profile = new EvalProfile();
  private EvalSource source = EvalSource.ANALYSIS;
  private boolean hasDepths;
  private boolean hasDecimals;
  private boolean hasExpectedMoves;

  void clear(int plies) {
    values.clear(plies);
    wholeNumbers.clear(plies);
    profile.clear(plies);
    source = EvalSource.ANALYSIS;
    hasDepths = false;
    hasDecimals = false;
    hasExpectedMoves = false;
  }

  boolean hasAny() {
    return values.hasAny();
  }

  int at(int index) {
    return values.at(index);
  }

  EvalSource source() {
    return source;
  }

  void addCommand(int index, long command) {
    int value = CommandReader.value(command);
    hasDepths |= CommandReader.hasDepth(command);
    if (CommandReader.isWholeNumber(command)) {
      wholeNumbers.set(index, value);
    } else {
      hasDecimals |= !Eval.isMate(value);
      values.set(index, value);
    }
  }

  /** Adds what an {@link EngineComment} says, turned from the mover's side to White's. */
  void addPlayersOwn(int index, int eval) {
    if (eval != NONE && !values.hasAny() && !wholeNumbers.hasAny()) {
      source = EvalSource.PLAYERS;
    }
    values.set(index, eval);
  }

  /** Reads a command if it is an {@link EvalProfile}. */
  void addProfile(byte[] text, int from, int to) {
    profile.read(text, from, to);
  }

  void noteExpectedMove() {
    hasExpectedMoves = true;
  }

  /** Turns all that was added into centipawns from White's side. */
  void resolve(Game game) {
    if (wholeNumbers.hasAny()) {
      resolveUnit(game.plies());
    }
    if (source == EvalSource.PLAYERS) {
      checkSideOfComments(game);
    } else if (hasDepths) {
      // Without a depth the command is Lichess's, which is always from White's side.
      resolveSideOfCommands(game);
    }
    if (source == EvalSource.ANALYSIS) {
      profile.fillGaps(values);
    }
  }

  private void resolveUnit(int plies) {
    boolean hasLargeNumber = false;
    for (int index = 0; index < plies; index++) {
      int number = wholeNumbers.at(index);
      hasLargeNumber |= number != NONE && Math.abs(number) > MOST_WHOLE_PAWNS;
    }
    int scale = !hasDecimals && (hasDepths || hasLargeNumber) ? 1 : 100;
    for (int index = 0; index < plies; index++) {
      int number = wholeNumbers.at(index);
      int amount = number == NONE ? NONE : amountOf(Math.abs(number), scale);
      values.set(index, amount == NONE ? NONE : Integer.signum(number) * amount);
    }
  }

  private static int amountOf(int number, int scale) {
    if (number <= CHESSBASE_MATE && number > CHESSBASE_MATE - LONGEST_MATE) {
      return Eval.mateIn(CHESSBASE_MATE - number);
    }
    return number > Eval.MAX_CENTIPAWNS / scale ? NONE : number * scale;
  }

  /** ChessBase writes the same comments as Cute Chess, but from White's side. */
  private void checkSideOfComments(Game game) {
    if (leads(game, -1) > 4 * leads(game, 1) + CLEAR_LEAD && agreementWithResult(game) <= 0) {
      negateBlacks(game);
    }
  }

  private void resolveSideOfCommands(Game game) {
    boolean isChessGui = Venue.isChessGui(game.tags());
    boolean isMatch = isChessGui || hasExpectedMoves || Venue.hasOnlyEngines(game.tags());
    // ChessGUI passes on what an engine says, and only a few engines speak from White's side.
    int doubt = isChessGui ? 3 * CLEAR_LEAD : 0;
    boolean isMoversSide =
        isMatch
            ? leads(game, -1) + doubt > leads(game, 1) + agreementWithResult(game)
            : leads(game, -1) > 4 * leads(game, 1) + NOISE;
    source = isMatch || isMoversSide ? EvalSource.PLAYERS : EvalSource.ANALYSIS;
    if (isMoversSide) {
      negateBlacks(game);
    }
  }

  /** Sums the leads on which neighbouring evaluations agree (sign 1) or disagree (sign -1). */
  private long leads(Game game, int sign) {
    long sum = 0;
    for (int index = 1; index < game.plies(); index++) {
      sum += Math.max(0, sign * agreement(at(index - 1), at(index)));
    }
    return sum;
  }

  private void negateBlacks(Game game) {
    for (int index = firstOfBlack(game); index < game.plies(); index += 2) {
      if (at(index) != NONE) {
        values.replace(index, -at(index));
      }
    }
  }

  private static int firstOfBlack(Game game) {
    return game.start().turn() == Color.BLACK ? 0 : 1;
  }

  /** How far Black's last evaluation, read from White's side, names the winner. */
  private int agreementWithResult(Game game) {
    int last = NONE;
    for (int index = firstOfBlack(game); index < game.plies(); index += 2) {
      last = at(index) == NONE ? last : at(index);
    }
    Result result = game.result();
    int outcome = !result.isDecisive() ? 0 : result == Result.WHITE_WINS ? CLEAR_LEAD : -CLEAR_LEAD;
    return agreement(last, outcome);
  }

  /** The smaller of two leads: positive if they favour one side, negative if not. */
  private static int agreement(int one, int other) {
    if (one == NONE || other == NONE) {
      return 0;
    }
    int lead = Math.min(CLEAR_LEAD, Math.min(Math.abs(one), Math.abs(other)));
    return Integer.signum(one) * Integer.signum(other) * lead;
  }
}
