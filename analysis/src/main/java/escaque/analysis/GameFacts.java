package escaque.analysis;

import escaque.analysis.annotation.Annotations;
import escaque.analysis.mate.MatePatterns;
import escaque.analysis.opening.Opening;
import escaque.analysis.opening.OpeningBook;
import escaque.analysis.opening.OpeningFinder;
import escaque.pgn.Game;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Square;
import escaque.rules.Squares;
import org.jspecify.annotations.Nullable;

/**
 * The facts of a game that are cheap enough to find at import. Keep one for each thread: {@link
 * #read} replaces the facts of the game before.
 */
public final class GameFacts {
  private static final int MINIATURE_PLIES = 50;

  private final OpeningFinder openings;
  private final Annotations annotations = new Annotations();
  private final Endings endings = new Endings();
  private final Speeds speeds = new Speeds();
  private @Nullable Opening opening;
  private @Nullable TimeControl timeControl;
  private @Nullable Speed speed;
  private Ending ending = Ending.UNKNOWN;
  private boolean isMiniature;
  private long matePatterns;
  private int matingRole;
  private int matedKing = Square.NONE;

  public GameFacts(OpeningBook book) {
    openings = new OpeningFinder(book);
  }

  public GameFacts read(Game game) {
    opening = openings.find(game);
    timeControl = speeds.controlOf(game, annotations.read(game));
    speed = Speeds.of(game.tags(), timeControl);
    ending = endings.of(game);
    isMiniature = isShortAndDecisive(game) && startsAtTheBeginning(game.start());
    boolean isMate = ending == Ending.CHECKMATE;
    matePatterns = isMate ? MatePatterns.of(game) : 0;
    matingRole = isMate ? MatePatterns.matingRole(game) : Role.NONE;
    matedKing = isMate ? game.end().king(game.end().turn()) : Square.NONE;
    return this;
  }

  /** None for Chess960, a set-up position, or moves that reach no named position. */
  public @Nullable Opening opening() {
    return opening;
  }

  /** None if the TimeControl tag is absent or not understood. */
  public @Nullable Speed speed() {
    return speed;
  }

  /** In seconds, also where the tag means minutes. */
  public @Nullable TimeControl timeControl() {
    return timeControl;
  }

  public Ending ending() {
    return ending;
  }

  /** Whether a whole game was won in at most 25 moves; {@link #ending} tells the mates apart. */
  public boolean isMiniature() {
    return isMiniature;
  }

  /** The names of the mate as a set that {@link MatePatterns#in} lists; empty if there is none. */
  public long matePatterns() {
    return matePatterns;
  }

  /** The {@link Role} of the piece that mates, or {@link Role#NONE}. */
  public int matingRole() {
    return matingRole;
  }

  /** The square of the mated king, or {@link Square#NONE}. */
  public int matedKing() {
    return matedKing;
  }

  public Annotations annotations() {
    return annotations;
  }

  private static boolean isShortAndDecisive(Game game) {
    boolean isShort = game.plies() > 0 && game.plies() <= MINIATURE_PLIES;
    return isShort && game.result().isDecisive() && game.status().isSound();
  }

  private static boolean startsAtTheBeginning(Position start) {
    long homeRanks = Squares.BACK_RANKS | Squares.rank(1) | Squares.rank(6);
    return start.occupied() == homeRanks;
  }
}
